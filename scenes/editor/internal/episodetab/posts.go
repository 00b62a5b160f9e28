package episodetab

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
)

func postKey(side, post int) string { return form.KeyOf(form.KeyOf("side", side)+".post", post) }

func (b *builder) posts(side int) {
	b.Heading("Posts")
	terms := &b.Episode.Sides[side]
	for i, p := range terms.Posts {
		r := draft.PostRef(b.Episode, side, i)
		summary := "At " + formatPoint(p.At)
		if p.Zone != "" {
			summary += ", keeping " + objectives.Label(p.Zone)
		}
		b.card(form.Card{
			Key: postKey(side, i), Title: form.LabelOf(b.profiles(terms.ID), p.Profile), Summary: summary,
			Ref: &r, Form: func() { b.post(side, i) }, Remove: form.DeleteFromTable(r),
		})
	}
	if b.AddButton("Add a post", "A free model that starts on a fixed spot, and may keep a spawn zone open.", "") {
		b.write("adding a post", func(w objectives.Writer) { w.AddPost(side, b.ViewCentre) })
		b.OpenCard(postKey(side, len(terms.Posts)), new(draft.PostRef(b.Episode, side, len(terms.Posts))))
	}
}

func (b *builder) post(side, i int) {
	terms := &b.Episode.Sides[side]
	at := form.Lens[maps.Post](func(e *maps.Episode) *maps.Post { return &e.Sides[side].Posts[i] })
	form.Pick(b.Form, "Model", "It costs nothing, and the cast may not buy more of its kind.", form.Compose(at, func(p *maps.Post) *maps.ProfileID { return &p.Profile }), b.profiles(terms.ID))
	zones := slices.Insert(b.zoneOptions("spawn-point"), 0, form.NewOption(maps.ID(""), "No zone", ""))
	form.Pick(b.Form, "Keeps", "Once this model is removed, nothing more spawns in the zone.", form.Compose(at, func(p *maps.Post) *maps.ID { return &p.Zone }), zones)
	starts := slices.Insert(b.zoneOptions("start"), 0, form.NewOption(maps.ID(""), "Never", ""))
	form.Pick(b.Form, "Left out", "The post is left out, and the zone that it keeps is shut, if the enemy has set up in this zone.", form.Compose(at, func(p *maps.Post) *maps.ID { return &p.Unless }), starts)
	b.PointFields("Stands at", form.Compose(at, func(p *maps.Post) *physics.Point { return &p.At }))
}

func formatPoint(p physics.Point) string { return p.X.String() + ", " + p.Y.String() }
