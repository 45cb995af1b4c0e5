"""Set up a docx file's paragraph styles, paper, header and footer."""

from xml.sax.saxutils import quoteattr

from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt

from letterloom.book.fonts import family_name
from letterloom.export.docx import xml
from letterloom.sheet.content.blocks import HEADING_STYLES, TextStyle
from letterloom.sheet.content.sections import Content
from letterloom.sheet.layout.paper import Paper
from letterloom.sheet.layout.primitives import LINE_HEIGHT
from letterloom.text.languages import is_right_to_left

NAMESPACES = nsdecls("w", "wp", "r", "a", "pic")
# Microsoft Word's own names are used where they exist, so that its outline view knows them.
STYLES: dict[TextStyle, str] = {
    "book title": "Title",
    "subtitle": "Subtitle",
    "part": "Heading 1",
    "title": "Heading 2",
    "caption": "Heading 3",
    "label": "Key Label",
    "body": "Body Text",
    "note": "Instructions",
    "prose": "Prose",
    "small": "Small Print",
    "box": "Word Box",
}
GRID, BANK, NAME_LINE, GAP = "GridLetter", "WordBank", "NameLine", "Gap"
# Every computer with Microsoft Word has these fonts, and few have Letterloom's.
_COMMON_FONTS = {"sans": "Arial", "serif": "Times New Roman"}
BORDERS = {
    "line": ("single", 1.5),
    "double": ("double", 0.75),
    "dots": ("dotted", 2.25),
    "wave": ("wave", 0.75),
}


def style_id(style: TextStyle) -> str:
    return STYLES[style].replace(" ", "")


def accent_hex(paper: Paper) -> str:
    return paper.look.colour()[1:] or "000000"


def set_styles(document: Document, paper: Paper, language: str) -> None:
    region, look, styles = paper.slots["sheet"].region, paper.look, document.styles.element
    font = quoteattr(_COMMON_FONTS.get(look.font, family_name(look.font)))

    def define(name: str, size: float, properties: str, font_properties: str = "") -> None:
        base = "" if name == "Normal" else '<w:basedOn w:val="Normal"/>'
        styles.append(
            parse_xml(
                f'<w:style {NAMESPACES} w:type="paragraph" w:styleId="{name.replace(" ", "")}" '
                f'w:default="{int(name == "Normal")}"><w:name w:val="{name}"/>{base}<w:qFormat/>'
                f"<w:pPr>{properties}</w:pPr><w:rPr>{font_properties}{xml.type_size(size)}"
                f'<w:lang w:val="{language}" w:bidi="{language}"/></w:rPr></w:style>'
            )
        )

    for unwanted in styles.findall(qn("w:style")):
        if unwanted.get(qn("w:type")) == "paragraph" or unwanted.get(qn("w:default")) != "1":
            styles.remove(unwanted)
    size, centred = region.look.type_size(), '<w:jc w:val="center"/>'
    fonts = f"<w:rFonts w:ascii={font} w:hAnsi={font} w:cs={font}/>"
    define("Normal", size, xml.spacing(size * LINE_HEIGHT), fonts)
    for style, name in STYLES.items():
        own, is_heading = region.type_size(style), style in HEADING_STYLES
        box = "".join(xml.edge(side, 0.75, accent_hex(paper), space=3) for side in xml.SIDES)
        level = f'<w:outlineLvl w:val="{int(name[-1]) - 1}"/>' if name.startswith("Heading") else ""
        border = f"<w:pBdr>{box}</w:pBdr>" if style == "box" else ""
        align = "" if style in ("body", "prose") else centred
        bold = f'{xml.BOLD}<w:color w:val="{accent_hex(paper)}"/>' if is_heading else ""
        define(name, own, border + xml.spacing(own * LINE_HEIGHT) + align + level, bold)
    define("Grid Letter", size, xml.spacing(12, rule="auto") + centred, "<w:noProof/>")
    define("Word Bank", size, xml.spacing(size * LINE_HEIGHT))
    note_size = region.type_size("note")
    define("Name Line", note_size, xml.spacing(note_size * LINE_HEIGHT))
    define("Gap", 1, xml.spacing(1))
    define("Footer", paper.small_size, xml.spacing(paper.line_height) + centred)
    define("Header", paper.small_size, xml.spacing(paper.line_height) + centred)


def set_page(document: Document, content: Content, paper: Paper) -> None:
    section, look = document.sections[0], paper.look
    section.page_width, section.page_height = map(Pt, look.page_size())
    section.orientation = WD_ORIENT.LANDSCAPE if look.landscape else WD_ORIENT.PORTRAIT
    section.left_margin = section.right_margin = Pt(paper.margin)
    section.top_margin = Pt(paper.margin + paper.head_height)
    # A reference to another page stands in the text, so the foot needs no line for it.
    has_foot = paper.footer or look.page_numbers
    foot_height = paper.line_height + paper.clearance / 2 if has_foot else 0
    section.bottom_margin = Pt(paper.margin + foot_height)
    section.header_distance = section.footer_distance = Pt(paper.margin)
    section.gutter = Pt(paper.gutter)
    settings = document.settings.element
    if look.mirror_margins:
        zoom = settings.find(qn("w:zoom"))
        settings.insert(0 if zoom is None else 1, parse_xml(f"<w:mirrorMargins {NAMESPACES}/>"))
    foot = [xml.runs(paper.footer, is_right_to_left(paper.footer))] if paper.footer else []
    if look.page_numbers:
        foot.append(xml.field("PAGE", "1"))
    title = paper.running_title() if look.running_heads else ""
    for part, style, text in (
        (section.footer, "Footer", xml.run(" · ").join(foot)),
        (section.header, "Header", xml.runs(title, is_right_to_left(title))),
    ):
        if text:
            own = parse_xml(f"<w:body {NAMESPACES}>{xml.paragraph(style, text)}</w:body>")[0]
            old = part.paragraphs[0]._p
            old.getparent().replace(old, own)
    properties = document.core_properties
    properties.title = content.book.title()[:255]
    properties.author = content.book.metadata.author[:255]
    properties.comments = properties.last_modified_by = ""
