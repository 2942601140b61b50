"""The plots of reports, each as PNG and PDF. Import them late: matplotlib is slow to import."""
