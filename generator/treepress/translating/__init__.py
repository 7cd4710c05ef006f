"""A language's texts as a workbook for a translator, and that workbook read back."""
