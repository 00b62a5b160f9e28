package editor

import (
	"cmp"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// stampTool lays ready-made things, one to a click.
type stampTool struct {
	// styles are the things on offer, and clip makes one.
	styles []maps.Style
	clip   func(maps.Style) *maps.Episode
	style  maps.Style
	turn   float64
}

func propClip(style maps.Style) *maps.Episode { return prefabs.Of(prefabs.Prop(style)) }

func (t *stampTool) prompt(s *Scene) string {
	return "Click to place the " + spell(t.style) + ", or drag to point it. " +
		s.keyName(ui.TurnLeft) + " and " + s.keyName(ui.TurnRight) + " turn it." + s.putDown()
}

func (t *stampTool) use(s *Scene, f *ui.Frame, p pointer) {
	t.turn += turning(f)
	at := s.snap(p.at)
	turn := t.turn
	if p.dragging() {
		at = s.snap(p.from)
		turn = s.snapAngle(plane.Bearing(p.at.Sub(p.from)))
	}
	clip := draft.Moved(draft.Moved(t.clip(t.style), plane.Turn(physics.Point{}, turn)), plane.Shift(at))
	switch {
	case p.Released:
		s.add("place a "+spell(t.style), clip)
	case p.over:
		s.ghost(f, clip)
	}
}

func (t *stampTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) {
	t.style = pickStyle(f, column, t.styles, t.style, func(r ui.Rect, style maps.Style) {
		s.canvas.swatches.clip(f, r, "stamp "+string(style), func() *maps.Episode { return t.clip(style) })
	})
}

// itemTool places one thing to carry.
type itemTool struct{ style maps.Style }

func (t *itemTool) prompt(s *Scene) string {
	return "Click where the " + spell(t.style) + " lies at the start." + s.putDown()
}

func (t *itemTool) use(s *Scene, f *ui.Frame, p pointer) {
	s.placeOne(f, p, "place an item", &maps.Episode{Items: []maps.Item{{ID: maps.ID(t.style), Name: capital(t.style), Style: t.style, At: s.snap(p.at)}}})
}

func (t *itemTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) {
	t.style = pickStyle(f, column, maps.ItemStyles(), t.style, func(r ui.Rect, style maps.Style) { s.canvas.swatches.item(f, r.Inset(4, 4), style) })
}

// placeOne adds a clip on a click, and selects it so that its form shows.
func (s *Scene) placeOne(f *ui.Frame, p pointer, label string, clip *maps.Episode) {
	switch {
	case p.Released:
		if added := s.add(label, clip); added != nil {
			s.take(nil)
			s.choose(added...)
		}
	case p.over:
		s.ghost(f, clip)
	}
}

// postTool places one model that a side has for nothing.
type postTool struct {
	side int
	// profile is empty until the user picks one.
	profile maps.ProfileID
}

// cast returns the side and the profile that are chosen, if the episode has any.
func (t *postTool) cast(s *Scene) (maps.SideID, maps.ProfileID, bool) {
	sides := s.episode().Sides
	if t.side >= len(sides) {
		return "", "", false
	}
	side := &sides[t.side]
	profile := cmp.Or(t.profile, objectives.NextPost(side, s.rolesOf(side.ID)))
	return side.ID, profile, profile != ""
}

func (t *postTool) prompt(s *Scene) string {
	if _, _, ok := t.cast(s); !ok {
		return "A post needs a side: choose one in the Terrain tab, or add some in the Episode tab." + s.putDown()
	}
	return "Choose the side and the model in the Terrain tab, then click where it stands." + s.putDown()
}

func (t *postTool) use(s *Scene, f *ui.Frame, p pointer) {
	if side, profile, ok := t.cast(s); ok {
		s.placeOne(f, p, "place a post", &maps.Episode{Sides: []maps.Side{{ID: side, Posts: []maps.Post{{Profile: profile, At: s.snap(p.at)}}}}})
	}
}

func (t *postTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) {
	var sides, models []ui.Button
	for _, side := range s.episode().Sides {
		sides = append(sides, ui.Button{Label: capital(side.ID)})
	}
	if side := f.Dropdown(labelled(f, column, "Side"), ui.Button{Label: "Side"}, t.side, sides...); side != t.side {
		t.side, t.profile = side, ""
	}
	side, profile, _ := t.cast(s)
	roles := s.rolesOf(side)
	chosen := 0
	for i, role := range roles {
		b := ui.Button{Label: role.Name, Detail: role.Heading, Help: role.Blurb}
		if objectives.Hires(s.episode().Side(side), role.Profile) {
			b.Refusal = "The cast has some of these. A profile is either cast or posted."
		}
		models = append(models, b)
		if role.Profile == profile {
			chosen = i
		}
	}
	if i := f.Dropdown(labelled(f, column, "Model"), ui.Button{Label: "Model"}, chosen, models...); i != chosen {
		t.profile = roles[i].Profile
	}
}
