package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/horde"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

func (s *Scene) hordeTable() horde.Table {
	return horde.Table{Camera: &s.camera, Board: &s.animator.Board, Layout: s.game().FirstLayout(), Kind: s.dash.Glossary.Kind}
}

// packRows are the roster's rows for the viewer's packs, and then for whatever else is theirs. There are none without packs.
func (s *Scene) packRows() (rows []hud.Squad) {
	table := s.hordeTable()
	gone := func(id gamecore.ModelID) bool { return !table.Board.Has(id) || !table.Board.Model(id).InPlay() }
	for _, p := range s.dash.packs.all {
		p.Models = slices.DeleteFunc(slices.Clone(p.Models), gone)
		if len(p.Models) == 0 {
			continue
		}
		row := hud.Squad{Name: table.Name(&p), Badge: p.Letter, Models: p.Models, Selected: p.Letter == s.dash.packs.chosen}
		row.OnClick = func() { s.choosePack(&p) }
		if p.Aim.Stands(table.Board) {
			row.Note = "→ " + table.AimName(p.Aim)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	return append(rows, slices.DeleteFunc(s.dash.Squads(s.viewer), func(row hud.Squad) bool { return !row.Person })...)
}

// showPacks draws the viewer's packs and their orders on the table, and takes the key that goes through them.
func (s *Scene) showPacks(f *ui.Frame) {
	if !s.commandsPacks() {
		return
	}
	table := s.hordeTable()
	for i := range s.dash.packs.all {
		if p := &s.dash.packs.all[i]; p.Letter != s.dash.packs.chosen {
			table.ShowOrder(f, p, false)
		}
	}
	if p, ok := s.packToSend(); ok {
		if in := s.mouse.intent; in != nil && in.answer.Verb == gamecore.Send {
			p = in.answer.Packs[0]
		}
		table.ShowOrder(f, &p, true)
	}
	for i := range s.dash.packs.all {
		if p := &s.dash.packs.all[i]; table.ShowBadge(f, p, p.Letter == s.dash.packs.chosen) {
			s.choosePack(p)
		}
	}
	if f.Pressed(ui.NextPack) {
		s.choosePack(&s.dash.packs.all[s.dash.packs.next(f.Shift())])
		s.resetCursor()
	}
	s.showPackStrip(f)
}

// next returns the index of the pack after the chosen one, or before it.
func (p *packState) next(backward bool) int {
	if backward {
		return (max(p.index(), 0) + len(p.all) - 1) % len(p.all)
	}
	return (p.index() + 1) % len(p.all)
}

// showPackStrip says what to do with the chosen pack, and offers to take back its order.
func (s *Scene) showPackStrip(f *ui.Frame) {
	const width, height = 560, 32
	i := s.dash.packs.index()
	if i < 0 {
		return
	}
	p := s.dash.packs.all[i]
	room := s.panels.viewport
	r := room.CutTop(height).Centred(width, height)
	f.Panel(r)
	r = r.Inset(7, 4)
	horde.Badge(f, r.CutLeft(r.H).Inset(2, 2), p.Letter, true)
	r.CutLeft(7)
	free := ui.Button{Label: "Go for the nearest", Size: 12, Help: "Drop its order. Each of them goes for whoever is nearest."}
	if !p.HasOrder() {
		free.Refusal = "It has no order to drop."
	}
	if f.Button(r.CutRight(136), free) {
		p.Aim = gamecore.Aim{}
		s.assign(p)
	}
	f.Text(r, s.hordeTable().Counted(&p)+": click one of the living, a door or a spot.", ui.Strong(13))
}
