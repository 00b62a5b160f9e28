package draft

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// RefuseKind says why a piece cannot become another kind, or is empty if it can.
func RefuseKind(e *maps.Episode, piece int, k physics.Kind) string {
	after := maps.NewTerrain(k, "")
	for _, x := range e.Searches {
		if x.In != "" && x.In == e.Terrain[piece].ID && !after.IsGround() {
			return fmt.Sprintf("The search %q needs somewhere to stand.", x.ID)
		}
	}
	clears := func(a maps.Action) bool {
		return a.Kind == maps.DoClear && a.Thing != "" && a.Thing == e.Terrain[piece].ID
	}
	for _, t := range e.Triggers {
		if !maps.CanBeCleared(k) && slices.ContainsFunc(t.Do, clears) {
			return fmt.Sprintf("The trigger %q takes it away, and a %s cannot be.", t.ID, k)
		}
	}
	return ""
}

// SetKind makes a piece another kind, with that kind's defaults.
func SetKind(e *maps.Episode, piece int, k physics.Kind) {
	usual := maps.NewTerrain(k, "", e.Terrain[piece].Points...)
	SetStyle(e, piece, usual.Style)
	usual.ID = e.Terrain[piece].ID
	usual.Name = e.Terrain[piece].Name
	e.Terrain[piece] = usual
}

// SetStyle changes the look of a piece, and its height if that was the usual one. It keeps its text
// if it still has a sign. A zone that was near the last piece of the old style stays near this one.
func SetStyle(e *maps.Episode, piece int, style maps.Style) {
	t := &e.Terrain[piece]
	was := name{aStyle, maps.ID(t.Style)}
	if t.Height == maps.NewTerrain(t.Kind, t.Style).Height {
		t.Height = maps.NewTerrain(t.Kind, style).Height
	}
	t.Style = style
	if !t.ShowsText() {
		t.Text = ""
	}
	if scopeOf(e)[was] {
		return
	}
	for _, r := range mentions(e, was) {
		*r.ID = EnsureID(e, Ref{Terrain, piece})
	}
}
