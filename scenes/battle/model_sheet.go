package battle

import (
	"cmp"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showSheet describes the model under the pointer, or else the one in question.
func (s *Scene) showSheet(f *ui.Frame) {
	id := cmp.Or(s.mouse.over, s.single(), s.last)
	if q := s.question(); q != nil {
		id = cmp.Or(s.mouse.over, s.single(), q.Model)
		if a := s.mouse.hoveredAction; a != nil && !q.TakesOrders {
			id = cmp.Or(a.primary().Target, id)
		}
	}
	if !s.animator.Board.Has(id) || s.hintTakesSheet() {
		return
	}
	const pad, head, stats, line = 10, 48, 42, 19
	m, sheet, r := s.animator.Board.Model(id), s.sheet(id), s.panels.sheet
	width := r.W - 2*pad
	status := ui.Plain(13).In(paint.Amber)
	chips := chipsFor(f, sheet.Effects, width)
	height := 2*pad + head + stats + 6 + f.Height(sheet.Status, width, status) + 4
	details := 0.0
	for _, attack := range sheet.Attacks {
		height, details = height+line, details+f.Height(attack.Detail, width, ui.Quiet(12))
	}
	if n := len(chips); n > 0 {
		height += 6 + chips[n-1].Y + chips[n-1].H
	}
	brief := height+details > r.H // then an attack's details are left to its tooltip
	if !brief {
		height += details
	}
	// A long sheet takes its room from the log.
	const shortestLog = 64
	r.H = min(height, s.panels.log.Max().Y-shortestLog-gutter-r.Y)
	s.panels.log.CutTop(max(r.Max().Y+gutter-s.panels.log.Y, 0))
	f.Panel(r)
	r = r.Inset(pad, pad)

	s.showSheetHead(f, r.CutTop(head), m, sheet.Role)
	showStats(f, r.CutTop(stats), sheet.Stats)
	r.CutTop(6)
	f.Paragraph(&r, sheet.Status, status)
	r.CutTop(4)
	for _, attack := range sheet.Attacks {
		if r.H < line {
			break
		}
		row := r.CutTop(line)
		f.Link(row, gameui.Term(attack.Term), ui.Strong(13))
		if brief {
			f.RuleTip(row, attack.Detail, ui.RuleID(attack.Rule))
		} else {
			f.Paragraph(&r, attack.Detail, ui.Quiet(12))
		}
	}
	r.CutTop(6)
	for i, chip := range chips {
		if chip.Y+chip.H <= r.H+1 {
			chip.X, chip.Y = chip.X+r.X, chip.Y+r.Y
			f.Box(chip, paint.PanelLight)
			f.Link(chip.Inset(6.5, 0), gameui.Term(sheet.Effects[i].Term), ui.Plain(12))
			f.RuleTip(chip, sheet.Effects[i].Detail, ui.RuleID(sheet.Effects[i].Rule))
		}
	}
}

func (s *Scene) showSheetHead(f *ui.Frame, r ui.Rect, m *gamecore.Model, role string) {
	side := s.sides[m.Side]
	r.CutBottom(6)
	gameui.Portrait(f, r.CutLeft(r.H).Inset(2, 2), *m, s.animator.Undead(m), 1)
	r.CutLeft(12)
	name := r.CutTop(24)
	pips := name.CutRight(hitsWidth(m))
	showHits(f, &pips, m)
	s.showEquipped(f, &r, m)
	f.Text(name, m.Name, ui.Strong(17))
	f.Text(r, role, ui.Plain(12).In(app.SideColour(side)))
}

func showStats(f *ui.Frame, r ui.Rect, stats []gamecore.Stat) {
	f.Box(r, paint.PanelLight)
	for i, stat := range stats {
		cell := r.Inset(2, 4).Cell(i, len(stats), 1, 1)
		f.Text(cell.CutTop(14), stat.Name, ui.Quiet(10).To(ui.Middle))
		f.Text(cell, stat.Value, ui.Strong(14).To(ui.Middle))
	}
}

// chipsFor lays out the notes' names in rows, from the origin.
func chipsFor(f *ui.Frame, notes []gamecore.Note, width float64) []ui.Rect {
	const height, gap = 20, 4
	chips := make([]ui.Rect, len(notes))
	var at ui.Vec
	for i, note := range notes {
		w := min(f.Width(note.Text, ui.Plain(12))+14, width)
		if at.X+w > width {
			at = ui.Vec{Y: at.Y + height + gap}
		}
		chips[i] = ui.Rect{X: at.X, Y: at.Y, W: w, H: height}
		at.X += w + gap
	}
	return chips
}
