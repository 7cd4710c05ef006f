"""Lists of players, as teachers save them. A list is read by this rule:

1. What a workbook hides is left out (`rows`).
2. A header is a row with a heading for names, in the words of words.toml (`sections`).
3. Columns of names belong to people. Of several people in a row, the players are those whose
   heading says child or pupil. If none does, the user is asked (`columns`).
4. Every other row gets a sheet, unless it has the shape of a title, a total or a datum (`cells`).
   A row with no sheet is reported, and so is a doubtful one that has a sheet (`tables`).
"""
