package episodetab

import (
	"cmp"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// offer is another episode's cast.
type offer struct {
	ui.Button
	models []maps.Member
}

// copyCast offers the casts that other episodes have for a side. They keep their ids, by which a season knows its characters.
func (b *builder) copyCast(at form.Lens[maps.Side]) {
	button := ui.Button{Label: "Copy another episode's cast…", Size: 13, Help: "The episodes of a season need the same people. A part in the story passes to the model of the same name."}
	r := b.Line()
	listed := false
	i, chosen := b.Frame.MenuButton(r, button, func() (options []ui.Button) {
		listed = true
		if b.offers == nil {
			b.offers = b.findOffers(at(b.Episode).ID)
		}
		for _, o := range b.offers {
			options = append(options, o.Button)
		}
		return options
	})
	if chosen {
		models := b.offers[i].models
		b.Rework("copying a cast", "The cast is copied.", func(e *maps.Episode) []string {
			return draft.Removing(e, func() { recast(e, at(e), models) })
		})
	}
	if chosen || !listed {
		b.offers = nil
	}
}

func (b *builder) findOffers(id maps.SideID) []offer {
	var offers []offer
	for _, e := range b.Episodes() {
		side := e.Side(id)
		title := cmp.Or(e.Title, "Untitled")
		sameTitle := func(o offer) bool { return o.Label == title }
		if e.Rules != b.Episode.Rules || side == nil || len(side.Models) == 0 || slices.ContainsFunc(offers, sameTitle) {
			continue
		}
		var names []string
		for _, m := range side.Models {
			names = append(names, cmp.Or(m.Name, maps.ID(m.Profile).InWords()))
		}
		offers = append(offers, offer{ui.Button{Label: title, Help: strings.Join(names, ", ")}, side.Models})
	}
	if len(offers) == 0 {
		return []offer{{Button: ui.Button{Label: "None", Refusal: "No other episode has a cast for this side."}}}
	}
	return offers
}

// recast gives a side new models. Where one has an old model's name and an id of its own, the story takes that id.
func recast(e *maps.Episode, side *maps.Side, models []maps.Member) {
	references := e.StoryReferences()
	old := slices.Clone(side.Models)
	for i, was := range old {
		heir := slices.IndexFunc(models, func(m maps.Member) bool { return m.ID != "" && m.Name != "" && m.Name == was.Name })
		if heir < 0 || was.ID == "" {
			continue
		}
		old[i].ID = models[heir].ID
		for _, r := range references {
			if r.Names == maps.Somebody && *r.ID == was.ID {
				*r.ID = old[i].ID
			}
		}
	}
	side.Models, _ = maps.HandOver(old, models)
}
