package canvas

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// drawTokens draws the items, switches and posts, and under each what its picture does not show.
func (c *Canvas) drawTokens(f *ui.Frame) {
	e := c.workspace.Episode()
	side := 2 * c.Camera.Units(c.TokenRadius())
	for l := draft.Items; l <= draft.Posts; l++ {
		for i := range l.Len(e) {
			r := draft.Ref{List: l, Index: i}
			for _, spot := range r.Spots(e) {
				at := c.Camera.ToScreen(spot)
				c.drawToken(f, render.Span(at, at).Centred(side, side), r)
				if text := caption(e, r); text != "" {
					drawTag(f, tagRect(f, at.Add(ui.Vec{Y: side/2 + 11}), text), text, paint.Cream)
				}
			}
		}
	}
}

func (c *Canvas) drawToken(f *ui.Frame, square ui.Rect, r draft.Ref) {
	switch e := c.workspace.Episode(); r.List {
	case draft.Items:
		c.swatches.Item(f, square, e.Items[r.Index].Style)
	case draft.Switches:
		c.swatches.Switch(f, square, e.Switches[r.Index].Style)
	default:
		side, post := r.Post(e)
		c.drawPost(f, square, e.Sides[side].ID, e.Sides[side].Posts[post].Profile)
	}
}

// caption gives a post's name, and says whether a token waits, is hidden or is on a roof.
func caption(e *maps.Episode, r draft.Ref) string {
	var parts []string
	say := func(is bool, text string) {
		if is {
			parts = append(parts, text)
		}
	}
	switch r.List {
	case draft.Items:
		places := len(e.Items[r.Index].HiddenIn)
		say(places == 1, "hidden")
		say(places > 1, "hidden?")
	case draft.Posts:
		side, post := r.Post(e)
		p := &e.Sides[side].Posts[post]
		say(p.Name != "", p.Name)
		say(p.Waits, "waits")
	}
	say(*r.Level(e) > 0, "roof")
	return strings.Join(parts, " · ")
}

// drawPost draws the figure of a post, or a plain disc if the rules do not know it.
func (c *Canvas) drawPost(f *ui.Frame, r ui.Rect, side maps.SideID, profile maps.ProfileID) {
	f.Dot(r.Centre(), r.W/2+1.5, c.sideColour(side))
	roles := c.workspace.Roles(side)
	if i := slices.IndexFunc(roles, func(r gamecore.Role) bool { return r.Profile == profile }); i >= 0 {
		c.swatches.Figure(f, r, paint.LookOf(&roles[i].Model, c.workspace.Rules().Sides()[c.workspace.SideIndex(side)].Undead))
	}
}
