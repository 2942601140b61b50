# A maze file or a folder of them; maze=PATH is short for this.
name: file
path: null
