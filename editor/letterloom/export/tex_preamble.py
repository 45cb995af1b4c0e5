"""The top of a TeX file: its engine, its fonts, and the few commands that its pages use."""

from letterloom.export.tex_text import TexText
from letterloom.sheet.outline import CAPSULE_RADIUS
from letterloom.sheet.primitives import (
    CAPSULE_GREY,
    GRID_LINE_GREY,
    LINE_HEIGHT,
    THIN,
    TICK_BOX,
    Page,
)

_MAIN_FONTS = {
    "sans": ("Noto Sans", "FreeSans", "DejaVu Sans", "Arial"),
    "serif": ("Noto Serif", "FreeSerif", "DejaVu Serif", "Times New Roman"),
    "andika": ("Andika", "Noto Sans", "FreeSans", "Arial"),
}
_EAST_ASIAN = ("Noto Sans CJK JP", "WenQuanYi Micro Hei")
_SCRIPT_FONTS = {
    "Greek": ("Noto Sans", "FreeSans", "Arial"),
    "Hebrew": ("Noto Sans Hebrew", "FreeSans", "Arial"),
    "Arabic": ("Noto Sans Arabic", "FreeSerif", "Arial"),
    "Devanagari": ("Noto Sans Devanagari", "FreeSans", "Nirmala UI"),
    "Thai": ("Noto Sans Thai", "FreeSerif", "Tahoma"),
    "CJK": (*_EAST_ASIAN, "Hiragino Sans", "Yu Gothic"),
    "Hangul": (*_EAST_ASIAN, "Apple SD Gothic Neo", "Malgun Gothic"),
    "Symbols": ("FreeSerif", "DejaVu Sans", "Segoe UI Symbol"),
}
# These are shaped wrongly unless fontspec is told the script.
_SHAPED_SCRIPTS = {
    "Hebrew", "Arabic", "Devanagari", "Thai", "Bengali", "Gujarati", "Gurmukhi", "Kannada",
    "Khmer", "Lao", "Malayalam", "Myanmar", "Sinhala", "Syriac", "Tamil", "Telugu", "Thaana",
}  # fmt: skip
_ENCODINGS = {"Greek": "LGR", "Cyrillic": "T2A"}

_COMMANDS = r"""
% Lengths are in points (bp), from the top left corner of the type area.
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\topskip}{0pt}
\setlength{\unitlength}{1bp}
\frenchspacing
\hyphenpenalty=10000 \hbadness=10000
\tikzset{every picture/.style={overlay, x=1bp, y=-1bp, line cap=round, line join=round}}
\newlength{\Cell}\newlength{\Drop}\newlength{\Lead}\newlength{\Blank}
\newcommand{\Size}[1]{\fontsize{#1bp}{\dimexpr<line height>\dimexpr#1bp\relax\relax}\selectfont}
\newcommand{\At}[3]{\put(#1,-#2){#3}\ignorespaces}

% \begin{Page}{left margin}{top margin}
\newenvironment{Page}[2]{\begin{picture}(0,0)(-#1,#2)}{\end{picture}\clearpage}

% \Text{x}{y}{width}{type size}{text}
\newcommand{\Text}[5]{\At{#1}{#2}{\vtop{\hsize=#3bp \linewidth=\hsize \Size{#4}%
  \lineskiplimit=-\maxdimen \kern\dimexpr#4bp-\baselineskip\relax\hbox{}#5\par}}}

% \Stroke{weight}{path}
\newcommand{\Stroke}[2]{\At{0}{0}{\tikz\draw[line width=#1bp] #2;}}

% \Bank{left or right}{lead}{blank}{gap} begins a column of \Word{text} or \Numbered{1.}{text}.
\newcommand{\Bank}[4]{\setlength{\Lead}{#2bp}\setlength{\Blank}{#3bp}\def\Gap{#4bp}%
  \csname Bank#1\endcsname}
\newcommand{\Bankleft}{\raggedright\leftskip=\Lead \advance\rightskip\Blank
  \def\Marks##1{##1\hfil\AnswerLine}}
\newcommand{\Bankright}{\raggedleft\rightskip=\Lead \advance\leftskip\Blank
  \def\Marks##1{\AnswerLine\hfil##1}}
\newcommand{\AnswerLine}{\ifdim\Blank>0pt \rule[-.17em]{\dimexpr\Blank-.5em}{<thin>bp}\fi}
\newcommand{\Numbered}[2]{\hbox to\hsize{\Marks{#1}}\kern-\baselineskip #2\par\kern\Gap}
\newcommand{\Word}{\Numbered{}}
\newcommand{\Tick}{\Numbered{\fboxsep=-<thin>bp \fboxrule=<thin>bp
  \fbox{\rule{0pt}{<tick>em}\hspace{<tick>em}}}}

% \Drawing{x}{y}{cell}{weight}{what}: in cells, as (column, row) from 0.
\newcommand{\Drawing}[5]{\At{#1}{#2}{\tikz[x=#3bp, y=-#3bp, line width=#4bp]{%
  \setlength{\Cell}{#3bp}#5}}}
\newcommand{\Outline}[1]{\draw #1;}
\newcommand{\GridLines}[3]{\scope[even odd rule]\clip #3;
  \draw[black!<grid line>, line width=.5\pgflinewidth, step=\Cell] (0,0) grid (#1,#2);\endscope}
% \Answer{row}{column}{angle}{length in cells}. All are filled before any is outlined.
\newcommand{\Answers}[1]{\tikzset{pass/.style={fill=black!<capsule>}}#1%
  \tikzset{pass/.style={draw, line width=.8\pgflinewidth}}#1}
\newcommand{\Answer}[4]{\path[pass, shift={(#2.5,#1.5)}, rotate=#3] (0,-<radius>) -- (#4,-<radius>)
  arc[start angle=90, end angle=-90, radius=<radius>\Cell] -- (0,<radius>)
  arc[start angle=270, end angle=90, radius=<radius>\Cell] -- cycle;}

% \Letters{x}{y}{cell}{type size}{baseline}{\Row{A B C} ...}. A dot is an empty cell.
\newcommand{\Letters}[6]{\At{#1}{#2}{\vtop{\Size{#4}\setlength{\Cell}{#3bp}%
  \baselineskip=\Cell \lineskiplimit=-\maxdimen \kern\dimexpr#5bp-\Cell\relax\hbox{}#6}}}
\newcommand{\Row}[1]{\hbox{\NextCell#1 \EndRow{} }}
\def\EndRow{\EndRow}\def\Dot{.}\def\LastCell{\EndRow{}}
\def\NextCell#1 {\def\ThisCell{#1}\ifx\ThisCell\LastCell\else
  \hbox to\Cell{\hss\ifx\ThisCell\Dot\else#1\fi\hss}\expandafter\NextCell\fi}
"""


def preamble(page: Page, text: TexText) -> str:
    commands = _COMMANDS
    for name, value in {
        "line height": LINE_HEIGHT,
        "thin": THIN,
        "tick": TICK_BOX,
        "radius": CAPSULE_RADIUS,
        "grid line": round(100 - 100 * GRID_LINE_GREY),
        "capsule": round(100 - 100 * CAPSULE_GREY),
    }.items():
        commands = commands.replace(f"<{name}>", str(value))
    if text.suits_pdflatex:
        engine = ["% !TeX program = pdflatex", "% xelatex and lualatex work too."]
        pdflatex = _pdflatex_fonts(page.font, text)
    else:
        engine = ["% !TeX program = xelatex", "% lualatex works too. pdflatex lacks these letters."]
        pdflatex = [r"\errmessage{This file needs xelatex or lualatex}\csname @@end\endcsname"]
    width, height = page.size
    lines = [
        *engine,
        "% Made with Letterloom. The pages follow the commands, after \\begin{document}.",
        r"\documentclass{article}",
        rf"\usepackage[papersize={{{width:.2f}bp,{height:.2f}bp}}, margin=0pt]{{geometry}}",
        r"\usepackage{iftex, tikz}",
        r"\tracinglostchars=3 % a letter that the font lacks is an error, not a gap",
        r"\ifPDFTeX",
        *(f"  {line}" for line in pdflatex),
        r"\else",
        *(f"  {line}" for line in _unicode_fonts(page.font, text)),
        r"\fi",
        *_directions(text),
    ]
    return "\n".join(lines) + "\n" + commands


def _pdflatex_fonts(font: str, text: TexText) -> list[str]:
    encodings = [_ENCODINGS[script] for script in text.scripts if script in _ENCODINGS]
    family = "cmr" if font == "serif" else "cmss"
    lines = [
        rf"\usepackage[{','.join([*encodings, 'T1'])}]{{fontenc}}",
        r"\usepackage{fix-cm, lmodern}" if encodings else r"\usepackage{lmodern}",
        *([] if font == "serif" else [r"\renewcommand{\familydefault}{\sfdefault}"]),
    ]
    if "Cyrillic" in text.scripts:
        # Scaled from 10 pt, the one size that every installation has as outlines, not bitmaps.
        regular, bold = ("larm", "labx") if font == "serif" else ("lass", "lasx")
        lines.append(rf"\DeclareFontFamily{{T2A}}{{{family}}}{{}}")
        lines += [
            rf"\DeclareFontShape{{T2A}}{{{family}}}{{{series}}}{{n}}{{<-> {name}1000}}{{}}"
            for series, name in (("m", regular), ("b", bold), ("bx", bold))
        ]
    for script in text.scripts:
        switch = r"\fontencoding{T1}\fontfamily{\familydefault}"
        if script in _ENCODINGS:
            switch = rf"\fontencoding{{{_ENCODINGS[script]}}}\fontfamily{{{family}}}"
        lines.append(rf"\newcommand{{\In{script}}}[1]{{{{{switch}\selectfont#1}}}}")
    return lines


def _unicode_fonts(font: str, text: TexText) -> list[str]:
    lines = [
        r"\usepackage{fontspec}",
        r"\ifLuaTeX\defaultfontfeatures{Renderer=HarfBuzz}\fi",
        "% \\FirstFont{fonts}{what to do with \\Found}: the first that is installed.",
        r"\newcommand{\FirstFont}[2]{\def\Found{}\foreach\Name in {#1}{\ifx\Found\empty",
        r"  \IfFontExistsTF{\Name}{\xdef\Found{\Name}}{}\fi}\ifx\Found\empty\else#2\fi}",
        rf"\FirstFont{{{','.join(_MAIN_FONTS[font])}}}",
        r"  {\setmainfont{\Found}[Ligatures={TeXOff,NoCommon}]}",
    ]
    for script in text.scripts:
        if script in ("Latin", "Cyrillic") or (script == "Greek" and font != "andika"):
            lines.append(rf"\newcommand{{\In{script}}}[1]{{{{\rmfamily#1}}}}")
            continue
        fonts = ",".join(_SCRIPT_FONTS.get(script, (f"Noto Sans {script}", "FreeSerif")))
        options = f"[Script={script}]" if script in _SHAPED_SCRIPTS else ""
        lines += [
            rf"\FirstFont{{{fonts}}}{{\newfontfamily\Font{script}{{\Found}}{options}}}",
            rf"\providecommand{{\Font{script}}}{{\errmessage{{Install one of: {fonts}}}}}",
            rf"\newcommand{{\In{script}}}[1]{{{{\Font{script}#1}}}}",
        ]
    return lines


def _directions(text: TexText) -> list[str]:
    if not text.has_directions:
        return []
    return [
        r"\ifLuaTeX",
        r"  \newcommand{\RTL}[1]{\leavevmode\hbox{\textdir TRT #1}}",
        r"  \newcommand{\LTR}[1]{\leavevmode\hbox{\textdir TLT #1}}",
        r"\else",
        r"  \TeXXeTstate=1",
        r"  \newcommand{\RTL}[1]{\leavevmode\hbox{\beginR#1\endR}}",
        r"  \newcommand{\LTR}[1]{\leavevmode\hbox{\beginL#1\endL}}",
        r"\fi",
    ]
