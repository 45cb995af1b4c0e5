// The rules of play. Nothing here knows about the page.

import { Grid } from "./grid.js";

export class Game {
  constructor(puzzle, progress) {
    this.grid = new Grid(puzzle.rows);
    this.progress = progress;
    const listed = puzzle.words ?? [];
    this.words = [...listed, ...(puzzle.bonus ?? [])].map(
      ([answer, corners, text, number, picture], index) => ({
        index,
        answer,
        cells: this.grid.route(corners),
        text: text ?? answer,
        number,
        picture,
        isBonus: index >= listed.length,
      }),
    );
    this.listed = this.words.filter((word) => !word.isBonus);
    this.bonus = this.words.filter((word) => word.isBonus);
    this.chosen = null;
  }

  /** "found", "revealed" or undefined. */
  markOf(word) {
    return this.progress.marks.get(word.index);
  }

  /** In the order in which they were found. */
  marked() {
    return [...this.progress.marks.keys()].map((index) => this.words[index]);
  }

  remaining(words = this.listed) {
    return words.filter((word) => !this.markOf(word));
  }

  isFinished() {
    return this.listed.length > 0 && this.remaining().length === 0;
  }

  hintedCells(word) {
    return word.cells.slice(0, this.progress.hints.get(word.index) ?? 0);
  }

  /** What a trace is: "found", "bonus", "again", "inside" or "miss", and of which word. */
  judge(cells) {
    const lieIn = (word) => cells.every((cell) => word.cells.includes(cell));
    const holders = this.words.filter(lieIn);
    const own = holders.filter((word) => word.cells.length === cells.length);
    const [word] = this.remaining(own);
    if (word) {
      return { kind: word.isBonus ? "bonus" : "found", word };
    }
    if (own.length > 0) {
      return { kind: "again", word: own[0] };
    }
    const readings = [cells, [...cells].reverse()].map((way) => this.grid.spell(way));
    const spelt = this.listed.find((each) => readings.includes(this.grid.spell(each.cells)));
    return spelt && holders.length > 0 ? { kind: "inside", word: spelt } : { kind: "miss" };
  }

  isNewWord(cells) {
    return ["found", "bonus"].includes(this.judge(cells).kind);
  }

  mark(word, how) {
    this.progress.marks.set(word.index, how);
    if (this.chosen === word) {
      this.chosen = null;
    }
  }

  /** Choosing it a second time lets it go. */
  choose(word) {
    this.chosen = word === this.chosen || this.markOf(word) ? null : word;
  }

  /** The word that Hint and Reveal are about. Bonus words come last. */
  wanted() {
    return this.chosen ?? this.remaining(this.words)[0];
  }

  hint(word) {
    const count = Math.min(this.hintedCells(word).length + 1, word.cells.length);
    this.progress.hints.set(word.index, count);
    this.chosen = word;
    return { number: count, cell: word.cells[count - 1] };
  }

  restart() {
    this.progress.clear();
    this.chosen = null;
  }
}
