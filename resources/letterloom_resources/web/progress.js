// How far a puzzle has got. It is kept in the browser's own storage, and sent nowhere.

const MARKS = ["found", "revealed"];

// Where storage is blocked or full, progress still lasts until the page is closed.
const unsaved = new Map();

export class Progress {
  constructor(puzzle) {
    this.key = `letterloom:${puzzle.id}`;
    this.total = puzzle.words?.length ?? 0;
    this.isTimed = false;
    this.clear();
    try {
      this.restore(JSON.parse(unsaved.get(this.key) ?? localStorage.getItem(this.key)), puzzle);
    } catch {
      this.clear(); // nothing was saved, or it cannot be read
    }
  }

  clear() {
    this.marks = new Map();
    this.hints = new Map();
    this.strays = new Map(); // the cells of each word that was found away from its own place
    this.seconds = 0;
  }

  restore({ marks, hints, strays = [], seconds, isTimed }, puzzle) {
    const count = this.total + (puzzle.bonus?.length ?? 0);
    const isWord = (index) => Number.isInteger(index) && index >= 0 && index < count;
    this.marks = new Map(marks.filter(([index, how]) => isWord(index) && MARKS.includes(how)));
    this.hints = new Map(hints.filter(([index, letters]) => isWord(index) && letters > 0));
    this.strays = new Map(strays.filter(([, cells]) => Array.isArray(cells)));
    this.seconds = Number.isFinite(seconds) ? seconds : 0;
    this.isTimed = isTimed === true;
  }

  save() {
    const [marks, hints, strays] = [this.marks, this.hints, this.strays].map((map) => [...map]);
    const { seconds, isTimed } = this;
    const text = JSON.stringify({ marks, hints, strays, seconds, isTimed });
    try {
      localStorage.setItem(this.key, text);
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, text);
    }
  }

  /** Of the listed words, which come before the bonus words. */
  tally(counted = MARKS) {
    const counts = ([index, how]) => index < this.total && counted.includes(how);
    const found = [...this.marks].filter(counts).length;
    return { found, total: this.total };
  }
}
