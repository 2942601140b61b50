<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Lengths are in twentieths of a point. The page is A4, and its text is 160 mm wide. #}
{% macro text(content, bold=false) %}
<w:r><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/>{% if bold %}<w:b/>{% endif %}<w:sz w:val="17"/></w:rPr><w:t xml:space="preserve">{{ content }}</w:t></w:r>
{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:body>
<w:tbl>
<w:tblPr>
<w:tblW w:w="0" w:type="auto"/>
<w:tblBorders>
{% for side in ("top", "left", "bottom", "right", "insideH", "insideV") %}
<w:{{ side }} w:val="single" w:sz="4" w:space="0" w:color="auto"/>
{% endfor %}
</w:tblBorders>
<w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar>
</w:tblPr>
<w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ width }}"/>{% endfor %}</w:tblGrid>
{% for row in rows %}
{% set is_heading = loop.first %}
<w:tr>
{% for cell in row %}
<w:tc><w:tcPr><w:tcW w:w="{{ widths[loop.index0] }}" w:type="dxa"/></w:tcPr>
<w:p><w:pPr><w:spacing w:after="0"/><w:jc w:val="{{ "right" if numeric[loop.index0] else "left" }}"/></w:pPr>{{ text(cell, is_heading) }}</w:p></w:tc>
{% endfor %}
</w:tr>
{% endfor %}
</w:tbl>
<w:p>{{ text(note) }}</w:p>
<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1417" w:bottom="1440" w:left="1417" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr>
</w:body>
</w:document>
