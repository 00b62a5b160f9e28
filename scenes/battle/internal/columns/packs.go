package columns

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// PackRows are the roster's rows for the viewer's packs, and then for whatever else is theirs. There are none without packs.
func (c *Columns) PackRows() (rows []hud.Squad) {
	table := c.Shown.PackTable()
	gone := func(id gamecore.ModelID) bool { return !table.Board.Has(id) || !table.Board.Model(id).InPlay() }
	for _, p := range c.Selection.Packs.All {
		p.Models = slices.DeleteFunc(slices.Clone(p.Models), gone)
		if len(p.Models) == 0 {
			continue
		}
		row := hud.Squad{Name: table.Name(&p), Badge: p.Letter, Models: p.Models, Selected: p.Letter == c.Selection.Packs.Chosen}
		if c.Selection.CommandsPacks() || c.Shown.Sides[c.Shown.Viewer].Undead {
			row.OnClick = func() { c.Selection.ChoosePack(&p) }
		}
		if p.Aim.Stands(table.Board) {
			row.Note = "→ " + table.AimName(p.Aim)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	others := slices.DeleteFunc(c.Shown.HUD.Squads(c.Shown.Viewer), func(row hud.Squad) bool { return !row.Person || c.Selection.Packs.Holds(row.Models) })
	if c.Shown.Sides[c.Shown.Viewer].Undead {
		return append(rows, others...)
	}
	return append(others, rows...)
}

// showPacks draws the viewer's packs and their orders on the table, and takes the key that goes through them.
func (c *Columns) showPacks(f *ui.Frame) {
	if !c.Selection.CommandsPacks() {
		return
	}
	table := c.Shown.PackTable()
	for i := range c.Selection.Packs.All {
		table.ShowOrder(f, &c.Selection.Packs.All[i], false)
	}
	// The letters make way for a click that aims an order or places a model.
	if c.Selection.Armed == nil && len(c.Shown.Placeable()) == 0 {
		if p := table.ShowBadges(f, c.Selection.Packs.All, c.Selection.Packs.Chosen); p != nil {
			c.Selection.ChoosePack(p)
		}
	}
	if f.Pressed(ui.NextPack) {
		c.Selection.ChoosePack(&c.Selection.Packs.All[c.Selection.Packs.Next(f.Shift())])
		c.Cursor.Reset()
	}
	c.showRecall(f)
}

// showRecall offers to take back the chosen pack's order.
func (c *Columns) showRecall(f *ui.Frame) {
	const height = 26
	i := c.Selection.Packs.Index()
	if i < 0 || !c.Selection.Packs.All[i].HasOrder() || !c.Selection.CommandsPacks() {
		return
	}
	r := c.Panels.Roster
	r = ui.Rect{X: r.X, Y: r.Max().Y + hud.Gutter, W: r.W, H: height}
	recall := ui.Button{Label: "Halt", Size: 12, Help: "Drop the squad's order."}
	if c.Shown.Sides[c.Shown.Viewer].Undead {
		recall = ui.Button{Label: "Go for the nearest", Size: 12, Help: "Drop the pack's order. Each of them goes for whoever is nearest."}
	}
	if f.Button(r, recall) {
		p := c.Selection.Packs.All[i]
		p.Aim = gamecore.Aim{}
		c.Player.Assign(p)
	}
}
