package episodetab

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
)

func postKey(side, post int) string { return keyOf(keyOf("side", side)+".post", post) }

func (b *builder) posts(side int) {
	b.heading("Posts")
	terms := &b.e.Sides[side]
	for i, p := range terms.Posts {
		r := draft.PostRef(b.e, side, i)
		summary := "At " + formatPoint(p.At)
		if p.Zone != "" {
			summary += ", keeping " + objectives.Label(p.Zone)
		}
		b.card(card{
			key: postKey(side, i), title: labelOf(b.profiles(terms.ID), p.Profile), summary: summary,
			ref: &r, form: func() { b.post(side, i) }, remove: deleteFromTable(r),
		})
	}
	if b.addButton("Add a post", "A free model that starts on a fixed spot, and may keep a spawn zone open.", "") {
		b.write("adding a post", func(w objectives.Writer) { w.AddPost(side, b.ViewCentre) })
		b.openCard(postKey(side, len(terms.Posts)), new(draft.PostRef(b.e, side, len(terms.Posts))))
	}
}

func (b *builder) post(side, i int) {
	terms := &b.e.Sides[side]
	at := lens[maps.Post](func(e *maps.Episode) *maps.Post { return &e.Sides[side].Posts[i] })
	pick(b, "Model", "It costs nothing, and the cast may not buy more of its kind.", compose(at, func(p *maps.Post) *maps.ProfileID { return &p.Profile }), b.profiles(terms.ID))
	zones := slices.Insert(b.zoneOptions("spawn-point"), 0, newOption(maps.ID(""), "No zone", ""))
	pick(b, "Keeps", "Once this model is removed, nothing more spawns in the zone.", compose(at, func(p *maps.Post) *maps.ID { return &p.Zone }), zones)
	starts := slices.Insert(b.zoneOptions("start"), 0, newOption(maps.ID(""), "Never", ""))
	pick(b, "Left out", "The post is left out, and the zone that it keeps is shut, if the enemy has set up in this zone.", compose(at, func(p *maps.Post) *maps.ID { return &p.Unless }), starts)
	b.pointFields("Stands at", compose(at, func(p *maps.Post) *physics.Point { return &p.At }))
}

func formatPoint(p physics.Point) string { return p.X.String() + ", " + p.Y.String() }
