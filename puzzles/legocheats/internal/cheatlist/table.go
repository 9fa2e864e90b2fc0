package cheatlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A sheet is a structured text, split into rows and cells.
type sheet struct {
	reading
	rows    []row
	tables  []*table
	byShape map[string]*table
}

type row struct {
	cells []*span
	*table
}

// A table is the rows that share a name, a heading and a width. So a row with a
// cell too many or too few is judged apart, and cannot shift a column.
type table struct {
	name    string
	columns []*column
	height  int
}

type column struct {
	place   // it has the likeliest word of each cell that could be a code
	heading string
	latest  string // a cell that only repeats it, as the name of a game would, does not count
	rank    int    // of the heading
	worded  bool   // some cell has a letter
	chosen  bool
	values  map[string]bool
	repeats bool // two cells have the same value
}

func newSheet(r reading) *sheet { return &sheet{reading: r, byShape: map[string]*table{}} }

// cell cuts a text into words, and keeps it for the audit. A database's NULL is empty.
func (s *sheet) cell(line int, r role, text string) *span {
	if text = strings.TrimSpace(text); text == "NULL" || text == `\N` {
		text = ""
	}
	cell := newSpan(line, strings.ReplaceAll(text, "\n", " "), s.alphabet)
	cell.role, s.spans = r, append(s.spans, cell)
	return cell
}

// add puts a row in its table. The heading repeats over a row that is several times as wide.
// It does not stand over one with a cell too many, which may be a name with a comma in it.
func (s *sheet) add(name string, heading []string, cells []*span) {
	if len(heading) > 1 && len(cells) > len(heading) && len(cells)%len(heading) != 0 {
		heading = nil
	}
	shape := fmt.Sprint(name, heading[:min(len(heading), len(cells), maxTitleWords)], len(cells))
	t := s.byShape[shape]
	if t == nil {
		t = &table{name: name}
		for i := range cells {
			t.columns = append(t.columns, &column{place: place{name: fmt.Sprint("column ", i+1)}})
			t.columns[i].values = map[string]bool{}
			if c := t.columns[i]; len(heading) > 0 {
				c.heading, c.rank = strings.ToLower(heading[i%len(heading)]), rank(heading[i%len(heading)])
			}
		}
		s.byShape[shape], s.tables = t, append(s.tables, t)
	}
	for i, c := range t.columns {
		words := cells[i].words
		c.repeats = c.repeats || c.values[cells[i].text]
		c.values[cells[i].text] = words != nil
		c.worded = c.worded || slices.ContainsFunc(words, func(w *word) bool { return w.letter })
		if (len(words) == 1 || c.rank > 0 && !faint(words)) && cells[i].text != c.latest {
			c.words, c.latest = append(c.words, likeliest(words)[0]), cells[i].text
		}
	}
	t.height, s.rows = t.height+1, append(s.rows, row{cells, t})
}

// rank is how plainly a heading says that its column holds the codes.
func rank(heading string) int {
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return r < 'a' || r > 'z' })
	switch name := strings.TrimSuffix(strings.Join(words, ""), "s"); {
	case slices.Contains(labels, name):
		return 3
	case name == "cheat":
		return 2
	default:
		return count(strings.HasSuffix(name, "code") ||
			strings.HasPrefix(name, "code") && strings.ContainsAny(heading, "_("))
	}
}

// score is how much the column looks like codes. A column of nothing but
// numbers is more often ids or prices, and a heading outweighs looks.
func (c *column) score(dials int) int {
	n := cmp.Or(dials, likeliestLength(c.words))
	return weigh(ofLength(c.words, n)) * (count(n >= shortestSure || c.rank > 0) + count(c.worded)) * (1 + 3*c.rank)
}

func bestColumn(columns []*column, dials int) *column {
	return slices.MaxFunc(columns, func(a, b *column) int { return a.score(dials) - b.score(dials) })
}

// choose marks the column that looks most like codes, which it returns, and the
// like of it in each other table. A table named for cheats excludes the others.
func (s *sheet) choose(dials int) (model *column) {
	tables := filter(s.tables, func(t *table) bool {
		return strings.Contains(t.name, "cheat") && anySure(bestColumn(t.columns, dials).words)
	})
	if tables == nil {
		tables = s.tables
	}
	all := []*column{{}}
	for _, t := range tables {
		all = append(all, t.columns...)
	}
	model = bestColumn(all, dials)
	dials = cmp.Or(dials, likeliestLength(model.words))
	for _, t := range tables {
		best := bestColumn(t.columns, dials)
		alike := filter(ofLength(best.words, dials), func(w *word) bool { return w.striking() || faint(model.words) })
		related := t.name == "" || best.rank > 0 || best.worded && (best.heading == "" || model.rank == 0)
		if !slices.Contains(t.columns, model) && (!related || 2*len(alike) < t.height) {
			continue
		}
		most := best.score(dials)
		for _, c := range t.columns {
			c.chosen = c == best && most > 0 || c.rank > 0 && c.rank == best.rank && !faint(ofLength(c.words, dials))
			if !c.chosen && best.rank == 0 && 3*c.score(dials) >= 2*most && most > 0 {
				s.rivals = [2]place{best.place, c.place}
			}
		}
	}
	return model
}

// read chooses the columns of codes, and reads their cells as a bare list. It
// reports whether a heading decided the choice.
func (s *sheet) read(dials int) (headed bool) {
	model := s.choose(dials)
	var chosen []*span
	for _, r := range s.rows {
		chosen = append(chosen, r.codeCells()...)
	}
	s.pick(filter(chosen, func(cell *span) bool { return cell.words != nil }),
		cmp.Or(dials, likeliestLength(model.words)), nil)
	return model.rank > 0
}

// codeCells returns the row's chosen cells, described by the columns that are
// headed as names, or else by all that have words. If there is one name for each
// code, the entries stand side by side.
func (r row) codeCells() (codes []*span) {
	var names, others []string
	for i, c := range r.columns {
		cell := r.cells[i]
		switch cell.role = explained; {
		case c.chosen:
			codes, cell.role = append(codes, cell), faulty
		case c.worded && slices.ContainsFunc(nameLabels, func(s string) bool { return strings.Contains(c.heading, s) }):
			names = append(names, cell.text)
			if len(cell.words) > 1 { // one word is the name, but of more, one may be a second code
				cell.role = entry
			}
		case c.worded:
			others, cell.role = append(others, cell.text), entry
		}
	}
	if names == nil {
		names = others
	}
	all := join(names)
	for i, cell := range codes {
		if cell.name = all; len(names) == len(codes) {
			cell.name = names[i]
		}
	}
	return codes
}
