# The players' plates and score rows. Readers are eight to ten years old.
kind: catalogue
lang: en
strings:
  sheet.more-rows: Out of rows? Use the back of the page.
  sheet.name: {text: Name, note: Beside the line on which a pupil writes their name.}
  sheet.table.sum: {text: Dice and area, note: 'Heads the column of __ × __ = __.'}
  sheet.table.bonus: {text: Bonus, note: Heads a narrow column for the area times a field's number.}
  sheet.table.total: {text: Total, note: Heads a narrow column for the running total.}
  sheet.table.head-start: {text: Head start, note: 'The first row: points with which a player begins.'}
