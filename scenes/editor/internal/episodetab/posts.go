package episodetab

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func postKey(side, post int) string { return form.KeyOf(form.KeyOf("side", side)+".post", post) }

func (b *builder) posts(side int) {
	b.Heading("Posts")
	terms := &b.Episode.Sides[side]
	for i, p := range terms.Posts {
		r := draft.PostRef(b.Episode, side, i)
		summary := b.whereabouts(r)
		if p.Waits {
			summary += ", waiting"
		}
		if p.Zone != "" {
			summary += ", keeping " + b.called(maps.AZone, p.Zone)
		}
		b.tokenCard(postKey(side, i), r, summary)
	}
	if b.AddButton("Add a post", "Somebody who starts on a fixed spot, and costs the side nothing: a captive, a guard or a monster.", "") {
		b.write("adding a post", func(w objectives.Writer) { w.AddPost(side, b.ViewCentre) })
		b.OpenCard(postKey(side, len(terms.Posts)), new(draft.PostRef(b.Episode, side, len(terms.Posts))))
	}
}

func (b *builder) post(r draft.Ref) {
	side, i := r.Post(b.Episode)
	terms := &b.Episode.Sides[side]
	p, at := &terms.Posts[i], form.Lens[maps.Post](func(e *maps.Episode) *maps.Post { return &e.Sides[side].Posts[i] })
	b.TextField(ui.Field{Name: "Name", Hint: "None"}, "What players call this model.", p.Name, func(e *maps.Episode, text string) { draft.SetPostName(e, r, text) })
	b.IDField("Id", "Id", maps.Somebody, form.Compose(at, func(p *maps.Post) *maps.ID { return &p.ID }))
	revision := b.Draft.Revision()
	b.postSide(side, i)
	if b.Draft.Revision() != revision {
		return
	}
	form.Choose(b.Form, "Model", "It costs the side nothing.", p.Profile, b.profiles(terms.ID), func(e *maps.Episode, profile maps.ProfileID) {
		at(e).Member = maps.Member{ID: p.ID, Name: p.Name, Profile: profile}
	})
	b.tokenLevel(r)
	b.PointFields("Stands at", form.Compose(at, func(p *maps.Post) *physics.Point { return &p.At }))
	b.Checkbox(ui.Button{Label: "Waits to join", Help: "It cannot act or be attacked until a trigger has it join its side."}, form.Compose(at, func(p *maps.Post) *bool { return &p.Waits }))
	if p.Waits && !b.review.inStory(maps.APost, p.ID) {
		b.Note("Nothing has it join yet. Add a trigger for that in the Story tab.")
	}
	if b.sideInfo(terms.ID).Undead || p.Zone != "" || p.Unless != "" {
		b.keeper(terms, at)
	}
	b.options(form.Compose(at, func(p *maps.Post) *maps.Member { return &p.Member }))
}

// postSide offers to move a post to another side.
func (b *builder) postSide(side, i int) {
	options := b.sideOptions(anySide)
	for to := range options {
		options[to].Then = func() {
			e := b.Draft.Episode()
			moved := len(e.Sides[to].Posts) - 1
			b.side = to
			b.panes[sides].Unfold(postKey(to, moved))
			b.Select(draft.PostRef(e, to, moved))
		}
	}
	form.Choose(b.Form, "Plays for", "", b.Episode.Sides[side].ID, options, func(e *maps.Episode, to maps.SideID) {
		objectives.NewWriter(e, b.Rules).MovePost(side, i, to)
	})
}

// keeper is the part of a post's form that ties it to a spawn.
func (b *builder) keeper(terms *maps.Side, at form.Lens[maps.Post]) {
	zones := slices.Insert(b.zoneOptions("spawn-point"), 0, form.NewOption(maps.ID(""), "No zone", ""))
	form.Pick(b.Form, "Keeps", "Once this model is removed, nothing more spawns in the zone.", form.Compose(at, func(p *maps.Post) *maps.ID { return &p.Zone }), zones)
	if p := at(b.Episode); p.Zone != "" && objectives.Hires(terms, p.Profile) {
		b.Warn("The cast may not have models of the same kind as one that keeps a zone. Choose another model.")
	}
	starts := slices.Insert(b.zoneOptions("start"), 0, form.NewOption(maps.ID(""), "Never", ""))
	form.Pick(b.Form, "Left out", "The post is left out, and the zone that it keeps is shut, if the enemy has set up in this zone.", form.Compose(at, func(p *maps.Post) *maps.ID { return &p.Unless }), starts)
}
