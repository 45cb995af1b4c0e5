"""Which page of the guide belongs to each dialog and panel."""

# The guide's pages in order, each with the dialogs and panels that it explains. The classes are
# given by name, because most of them are imported only when they are first used.
PAGES = {
    "first-sheet": "StartPage",
    "words": "WordTable ListPreview WordListsDialog PassageDialog GridDialog SpellingDialog",
    "puzzle": "BoardPanel AimDialog",
    "by-hand": "BoardView ReplacementDialog",
    "page": "PagePanel PageView PaperDialog WordingDialog PicturesDialog",
    "printing": "ExportDialog PrintChoicesDialog PrintPreview",
    "class-set": "ClassSetDialog",
    "book": "CoverDialog LargePictureDialog PrintCheckDialog TextPagesDialog",
    "gift": "",
    "play": "",
    "changes": "UpdateDialog FindDialog ReplaceDialog",
    "problems": "FindingList ProgressDialog",
}
PAGE_OF_CLASS = {name: page for page, names in PAGES.items() for name in names.split()}
