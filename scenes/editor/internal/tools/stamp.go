package tools

import (
	"cmp"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// stampTool places ready-made things, one for each click.
type stampTool struct {
	// styles are the things on offer, and clip makes one.
	styles []maps.Style
	clip   func(maps.Style) *maps.Episode
	style  maps.Style
	turn   float64
}

func propClip(style maps.Style) *maps.Episode { return prefabs.Of(prefabs.Prop(style)) }

func (t *stampTool) prompt(b *Toolbox) string {
	return "Click to place the " + widgets.Words(t.style) + ", or drag to point it. " +
		b.keyName(ui.TurnLeft) + " and " + b.keyName(ui.TurnRight) + " turn it." + b.cancelHelp()
}

func (t *stampTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	t.turn += turnKeys(f)
	at := b.canvas.Snap(p.at)
	turn := t.turn
	if p.dragging() {
		at = b.canvas.Snap(p.from)
		turn = b.canvas.SnapAngle(plane.Bearing(p.at.Sub(p.from)))
	}
	clip := draft.Moved(draft.Moved(t.clip(t.style), plane.Turn(physics.Point{}, turn)), plane.Shift(at))
	switch {
	case p.Released:
		b.Selection.add("place a "+widgets.Words(t.style), clip)
	case p.over:
		b.canvas.DrawGhost(f, clip)
	}
}

func (t *stampTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	t.style = widgets.PickStyle(f, column, t.styles, t.style, func(r ui.Rect, style maps.Style) {
		b.swatches.Clip(f, r, "stamp "+string(style), func() *maps.Episode { return t.clip(style) })
	})
}

// itemTool places one thing to carry.
type itemTool struct{ style maps.Style }

func (t *itemTool) prompt(b *Toolbox) string {
	return "Click where the " + widgets.Words(t.style) + " lies at the start." + b.cancelHelp()
}

func (t *itemTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	b.placeOne(f, p, "place an item", &maps.Episode{Items: []maps.Item{{ID: maps.ID(t.style), Name: widgets.Label(t.style), Style: t.style, At: b.canvas.Snap(p.at)}}})
}

func (t *itemTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	t.style = widgets.PickStyle(f, column, maps.ItemStyles(), t.style, func(r ui.Rect, style maps.Style) { b.swatches.Item(f, r.Inset(4, 4), style) })
}

// placeOne adds a clip on a click, and selects it so that its form shows.
func (b *Toolbox) placeOne(f *ui.Frame, p pointer, label string, clip *maps.Episode) {
	switch {
	case p.Released:
		if added := b.Selection.add(label, clip); added != nil {
			b.UseSelector()
			b.Selection.Set(added...)
		}
	case p.over:
		b.canvas.DrawGhost(f, clip)
	}
}

// postTool places one model that a side gets free.
type postTool struct {
	side int
	// profile is empty until the user picks one.
	profile maps.ProfileID
}

// chosen returns the side and the profile that are chosen, if the episode has any.
func (t *postTool) chosen(b *Toolbox) (maps.SideID, maps.ProfileID, bool) {
	sides := b.workspace.Episode().Sides
	if t.side >= len(sides) {
		return "", "", false
	}
	side := &sides[t.side]
	profile := cmp.Or(t.profile, objectives.NextPost(side, b.workspace.Roles(side.ID)))
	return side.ID, profile, profile != ""
}

func (t *postTool) prompt(b *Toolbox) string {
	if _, _, ok := t.chosen(b); !ok {
		return "A post needs a side: choose one in the Terrain tab, or add some in the Episode tab." + b.cancelHelp()
	}
	return "Choose the side and the model in the Terrain tab, then click where it stands." + b.cancelHelp()
}

func (t *postTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	if side, profile, ok := t.chosen(b); ok {
		b.placeOne(f, p, "place a post", &maps.Episode{Sides: []maps.Side{{ID: side, Posts: []maps.Post{{Member: maps.Member{Profile: profile}, At: b.canvas.Snap(p.at)}}}}})
	}
}

func (t *postTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	var sides, models []ui.Button
	for _, side := range b.workspace.Episode().Sides {
		sides = append(sides, ui.Button{Label: widgets.Label(side.ID)})
	}
	if side := f.Dropdown(widgets.Row(f, column, "Side"), ui.Button{Label: "Side"}, t.side, sides...); side != t.side {
		t.side, t.profile = side, ""
	}
	side, profile, _ := t.chosen(b)
	roles := b.workspace.Roles(side)
	chosen := 0
	for i, role := range roles {
		option := ui.Button{Label: role.Name, Detail: role.Heading, Help: role.Blurb}
		if objectives.Hires(b.workspace.Episode().Side(side), role.Profile) {
			option.Refusal = "The cast has some of these. A profile is either cast or posted."
		}
		models = append(models, option)
		if role.Profile == profile {
			chosen = i
		}
	}
	if i := f.Dropdown(widgets.Row(f, column, "Model"), ui.Button{Label: "Model"}, chosen, models...); i != chosen {
		t.profile = roles[i].Profile
	}
}
