package charactertab

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// sideOf returns the first side that can have a profile.
func sideOf(rules gamecore.Ruleset, d *design.Design) gamecore.Side {
	return gamecore.Side(slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.Undead == (d.Kind == design.Undead) }))
}

// posts lists the profile's models that start on a spot, with the form of the one that is selected.
func (en *entry) posts() {
	en.Heading("On the table")
	profile := en.own.Profile.ID
	for i, side := range en.Episode.Sides {
		for j, post := range side.Posts {
			if post.Profile == profile {
				en.post(draft.PostRef(en.Episode, i, j))
			}
		}
	}
	if !en.AddButton("Put one on the table", "Click where it starts. You can then name it, move it up to a roof, or have it wait to be found.", "") {
		return
	}
	id := en.Rules.Sides()[sideOf(en.Rules, en.design)].ID
	en.PickSpot("Click where "+en.design.Name+" starts.", func(at physics.Point) {
		side := slices.IndexFunc(en.Draft.Episode().Sides, func(s maps.Side) bool { return s.ID == id })
		if side < 0 {
			return
		}
		en.Draft.Edit("adding a post", func(e *maps.Episode) {
			e.Sides[side].Posts = append(e.Sides[side].Posts, maps.Post{Member: maps.Member{Profile: profile}, At: at})
		})
		e := en.Draft.Episode()
		en.Select(draft.PostRef(e, side, len(e.Sides[side].Posts)-1))
	})
}

func (en *entry) post(r draft.Ref) {
	selected := slices.Equal(en.Selected, []draft.Ref{r})
	switch clicked := en.Frame.Button(en.Line(), ui.Button{Label: r.Label(en.Names), On: selected, AlignLeft: true, Size: 13}); {
	case clicked && selected:
		en.Deselect()
	case clicked:
		en.Select(r)
	case selected && en.Draft.Episode() == en.Episode:
		en.env.PostForm(en.Frame, en.Column, r)
	}
}
