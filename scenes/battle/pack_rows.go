package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/packs"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

func (s *Scene) packTable() packs.Table {
	return packs.Table{Camera: &s.camera, Board: &s.animator.Board, Layout: s.game().FirstLayout(), Kind: s.dash.Glossary.Kind, Living: !s.sides[s.viewer].Undead}
}

// packRows are the roster's rows for the viewer's packs, and then for whatever else is theirs. There are none without packs.
func (s *Scene) packRows() (rows []hud.Squad) {
	table := s.packTable()
	gone := func(id gamecore.ModelID) bool { return !table.Board.Has(id) || !table.Board.Model(id).InPlay() }
	for _, p := range s.dash.packs.all {
		p.Models = slices.DeleteFunc(slices.Clone(p.Models), gone)
		if len(p.Models) == 0 {
			continue
		}
		row := hud.Squad{Name: table.Name(&p), Badge: p.Letter, Models: p.Models, Selected: p.Letter == s.dash.packs.chosen}
		if s.commandsPacks() || s.sides[s.viewer].Undead {
			row.OnClick = func() { s.choosePack(&p) }
		}
		if p.Aim.Stands(table.Board) {
			row.Note = "→ " + table.AimName(p.Aim)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	others := slices.DeleteFunc(s.dash.Squads(s.viewer), func(row hud.Squad) bool { return !row.Person || s.dash.packs.holds(row.Models) })
	if s.sides[s.viewer].Undead {
		return append(rows, others...)
	}
	return append(others, rows...)
}

// showPacks draws the viewer's packs and their orders on the table, and takes the key that goes through them.
func (s *Scene) showPacks(f *ui.Frame) {
	if !s.commandsPacks() {
		return
	}
	table := s.packTable()
	for i := range s.dash.packs.all {
		table.ShowOrder(f, &s.dash.packs.all[i], false)
	}
	// The letters make way for a click that aims an order or places a model.
	if s.armed == nil && len(s.placeable()) == 0 {
		if p := table.ShowBadges(f, s.dash.packs.all, s.dash.packs.chosen); p != nil {
			s.choosePack(p)
		}
	}
	if f.Pressed(ui.NextPack) {
		s.choosePack(&s.dash.packs.all[s.dash.packs.next(f.Shift())])
		s.resetCursor()
	}
	s.showRecall(f)
}

// next returns the index of the pack after the chosen one, or before it.
func (p *packState) next(backward bool) int {
	if backward {
		return (max(p.index(), 0) + len(p.all) - 1) % len(p.all)
	}
	return (p.index() + 1) % len(p.all)
}

// showRecall offers to take back the chosen pack's order.
func (s *Scene) showRecall(f *ui.Frame) {
	const height = 26
	i := s.dash.packs.index()
	if i < 0 || !s.dash.packs.all[i].HasOrder() || !s.commandsPacks() {
		return
	}
	r := s.panels.roster
	r = ui.Rect{X: r.X, Y: r.Max().Y + gutter, W: r.W, H: height}
	recall := ui.Button{Label: "Halt", Size: 12, Help: "Drop the squad's order."}
	if s.sides[s.viewer].Undead {
		recall = ui.Button{Label: "Go for the nearest", Size: 12, Help: "Drop the pack's order. Each of them goes for whoever is nearest."}
	}
	if f.Button(r, recall) {
		p := s.dash.packs.all[i]
		p.Aim = gamecore.Aim{}
		s.assign(p)
	}
}
