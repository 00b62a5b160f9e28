package tools

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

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
	side := sides[t.side].ID
	profile := t.profile
	if !slices.ContainsFunc(b.workspace.Roles(side), func(r gamecore.Role) bool { return r.Profile == profile }) {
		profile = objectives.PlainProfile(b.workspace.Rules(), side)
	}
	return side, profile, profile != ""
}

func (t *postTool) prompt(b *Toolbox) string {
	if _, _, ok := t.chosen(b); !ok {
		return "A post needs a side. Add the sides in the Episode tab." + b.cancelHelp()
	}
	return "Choose the side and the model in the Terrain tab, then click where it stands. You can name it afterwards." + b.cancelHelp()
}

func (t *postTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	side, profile, ok := t.chosen(b)
	if !ok {
		return
	}
	b.placeToken(f, p, "place a post", func(at physics.Point, level physics.Storeys) *maps.Episode {
		post := maps.Post{Member: maps.Member{Profile: profile}, At: at, Level: level}
		return &maps.Episode{Sides: []maps.Side{{ID: side, Posts: []maps.Post{post}}}}
	})
}

func (t *postTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	var sides, models []ui.Button
	for _, side := range b.workspace.Names().Things(maps.ASide) {
		sides = append(sides, ui.Button{Label: side.Name})
	}
	t.side = f.Dropdown(widgets.Row(f, column, "Side"), ui.Button{Label: "Side"}, t.side, sides...)
	side, profile, _ := t.chosen(b)
	roles := b.workspace.Roles(side)
	for _, role := range roles {
		models = append(models, ui.Button{Label: role.Name, Detail: role.Heading, Help: role.Blurb})
	}
	chosen := slices.IndexFunc(roles, func(r gamecore.Role) bool { return r.Profile == profile })
	if i := f.Dropdown(widgets.Row(f, column, "Model"), ui.Button{Label: "Model"}, chosen, models...); i != chosen {
		t.profile = roles[i].Profile
	}
}
