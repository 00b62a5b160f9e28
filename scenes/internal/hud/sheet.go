package hud

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Sheet describes one model. It is brief until the pointer comes onto it.
type Sheet struct {
	Game
	Model *gamecore.Model
	Facts *gamecore.Sheet
	// Pointed is set if the pointer is on the model, which earns its sheet a few more lines.
	Pointed bool
	// Gear is as for a [Roster].
	Gear func(f *ui.Frame, r *ui.Rect, m *gamecore.Model)
}

const (
	sheetPad, sheetHead, statsHeight = 6, 34, 29
	attackHeight, chipHeight         = 15, 17
	// pointedLines are for the attacks and effects of a model under the pointer.
	pointedLines = 5
)

// sheetPlan is what a sheet has room for.
type sheetPlan struct {
	// summary is a line that stands in for the attacks and the effects.
	summary string
	attacks []gamecore.Note
	// details is set if each attack is explained below its name.
	details bool
	effects []gamecore.Note
	chips   []ui.Rect
	// more counts what is left out.
	more   int
	height float64
}

func statusStyle() ui.Style { return ui.Plain(12).In(paint.Amber) }

// Show draws the sheet at the top of room, and returns its place. It is open if the pointer is in
// the place that it last had.
func (s Sheet) Show(f *ui.Frame, room, last ui.Rect) ui.Rect {
	p := s.plan(f, room, f.Over(last))
	plate := room.CutTop(min(p.height, room.H))
	Plate(f, plate)
	r := plate.Inset(sheetPad, sheetPad)
	s.showHead(f, r.CutTop(sheetHead))
	r.CutTop(4)
	s.showStats(f, r.CutTop(statsHeight))
	r.CutTop(3)
	f.Paragraph(&r, s.Facts.Status, statusStyle())
	f.Paragraph(&r, p.summary, ui.Plain(11))
	for _, attack := range p.attacks {
		s.showNote(f, r.CutTop(attackHeight), attack, ui.Strong(12))
		if p.details {
			f.Paragraph(&r, attack.Detail, ui.Quiet(11))
		}
	}
	for i, chip := range p.chips {
		chip.X += r.X
		chip.Y += r.Y
		f.Box(chip, paint.PanelLight)
		s.showNote(f, chip.Inset(4, 0), p.effects[i], ui.Plain(11))
	}
	if p.more > 0 && len(p.attacks)+len(p.chips) > 0 {
		f.Text(r.CutBottom(attackHeight), "+"+strconv.Itoa(p.more), ui.Quiet(11).To(ui.End))
	}
	return plate
}

// plan chooses the fullest sheet that is wanted and that fits.
func (s *Sheet) plan(f *ui.Frame, room ui.Rect, open bool) sheetPlan {
	attacks := s.Facts.Attacks
	if open {
		for _, details := range [...]bool{true, false} {
			if p := s.measure(f, room.W, sheetPlan{attacks: attacks, details: details}, len(s.Facts.Effects)); p.height <= room.H {
				return p
			}
		}
	}
	lines := pointedLines
	switch {
	case open:
		lines = max(int((room.H-s.measure(f, room.W, sheetPlan{}, 0).height)/(chipHeight+2)), 0)
	case !s.Pointed:
		return s.measure(f, room.W, sheetPlan{summary: s.summary(f, room.W-2*sheetPad)}, 0)
	}
	attacks = attacks[:min(len(attacks), lines)]
	return s.measure(f, room.W, sheetPlan{attacks: attacks}, lines-len(attacks))
}

// summary names as many of the attacks and effects as fit on a line.
func (s *Sheet) summary(f *ui.Frame, width float64) string {
	var names []string
	for _, note := range slices.Concat(s.Facts.Attacks, s.Facts.Effects) {
		name, _, _ := strings.Cut(note.Text, ",")
		names = append(names, name)
	}
	for shown := len(names); shown > 0; shown-- {
		line := strings.Join(names[:shown], " · ")
		if shown < len(names) {
			line += " · " + strconv.Itoa(len(names)-shown) + " more"
		}
		if f.Width(line, ui.Plain(11)) <= width {
			return line
		}
	}
	return ""
}

// measure lays out the effects on some lines under a plan's attacks, and works out its height.
func (s *Sheet) measure(f *ui.Frame, width float64, p sheetPlan, lines int) sheetPlan {
	const gap, moreWidth = 2, 22
	width -= 2 * sheetPad
	p.height = 2*sheetPad + sheetHead + statsHeight + 7 + f.Height(s.Facts.Status, width, statusStyle())
	p.height += f.Height(p.summary, width, ui.Plain(11))
	for _, attack := range p.attacks {
		p.height += attackHeight
		if p.details {
			p.height += f.Height(attack.Detail, width, ui.Quiet(11))
		}
	}
	line := 0
	x := 0.0
	for _, effect := range s.Facts.Effects {
		w := min(f.Width(effect.Text, ui.Plain(11))+9, width-moreWidth)
		if x+w > width || line == lines-1 && x+w > width-moreWidth {
			line++
			x = 0
		}
		if line >= lines {
			break
		}
		p.effects = append(p.effects, effect)
		p.chips = append(p.chips, ui.Rect{X: x, Y: gap + float64(line)*(chipHeight+gap), W: w, H: chipHeight})
		x += w + gap
	}
	if n := len(p.chips); n > 0 {
		p.height += p.chips[n-1].Max().Y
	}
	p.more = len(s.Facts.Attacks) - len(p.attacks) + len(s.Facts.Effects) - len(p.effects)
	return p
}

func (s *Sheet) showHead(f *ui.Frame, r ui.Rect) {
	s.showLikeness(f, r.CutLeft(r.H), s.Model, 1)
	r.CutLeft(8)
	if s.Gear != nil {
		s.Gear(f, &r, s.Model)
	}
	name := r.CutTop(19)
	showHits(f, &name, s.Model, ui.End)
	f.Text(name, s.Model.Name, ui.Strong(15))
	for token := gamecore.Tokens(1); token != 0 && token <= s.Model.Tokens; token <<= 1 {
		if s.Model.Tokens.Has(token) && (token != gamecore.Spent || s.Facts.Actions == 0) {
			cell := r.CutRight(r.H).Inset(1, 1)
			gameui.Token(f, cell, token)
			link(f, cell, s.Glossary.Token(token))
		}
	}
	role := ui.Plain(11).In(s.colour(s.Model.Side))
	f.Text(r, fitted(f, s.Facts.Role, r.W, role), role)
}

func (s *Sheet) showStats(f *ui.Frame, r ui.Rect) {
	f.Box(r, paint.PanelLight)
	for i, stat := range s.Facts.Stats {
		cell := r.Inset(1, 2).Cell(i, len(s.Facts.Stats), 1, 0)
		name := ui.Quiet(10).To(ui.Middle)
		if f.Over(cell) {
			name.Colour = paint.Amber
		}
		link(f, cell, s.Glossary.Stat(stat.Name))
		f.Text(cell.CutTop(12), stat.Name, name)
		f.Text(cell, stat.Value, ui.Strong(13).To(ui.Middle))
	}
}

// showNote draws a note's term, which explains itself under the pointer and leads to its rule.
func (s *Sheet) showNote(f *ui.Frame, r ui.Rect, note gamecore.Note, style ui.Style) {
	if f.Over(r) {
		style.Colour = paint.Amber
	}
	f.Text(r, note.Text, style)
	f.RuleTip(r, cmp.Or(note.Detail, s.Glossary.Rule(note.Rule).Detail), ui.RuleID(note.Rule))
}
