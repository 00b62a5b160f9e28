package form

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
)

func postKey(side, post int) string { return keyOf(keyOf("side", side)+".post", post) }

func (s *sheet) posts(side int) {
	s.heading("Posts")
	terms := &s.e.Sides[side]
	for i, p := range terms.Posts {
		r := draft.PostRef(s.e, side, i)
		summary := "At " + where(p.At)
		if p.Zone != "" {
			summary += ", keeping " + objectives.Plain(p.Zone)
		}
		s.card(card{
			key: postKey(side, i), title: labelOf(s.profiles(terms.ID), p.Profile), summary: summary,
			spot: &r, form: func() { s.post(side, i) }, remove: deleting(r),
		})
	}
	if s.add("Add a post", "A free model that starts on a fixed spot, and may keep a spawn zone open.", "") {
		s.write("adding a post", func(w objectives.Writer) { w.Post(side, s.Middle) })
		s.turnTo(postKey(side, len(terms.Posts)), new(draft.PostRef(s.e, side, len(terms.Posts))))
	}
}

func (s *sheet) post(side, i int) {
	terms := &s.e.Sides[side]
	at := place[maps.Post](func(e *maps.Episode) *maps.Post { return &e.Sides[side].Posts[i] })
	pick(s, "Model", "It costs nothing, and the cast may not buy more of its kind.", within(at, func(p *maps.Post) *maps.ProfileID { return &p.Profile }), s.profiles(terms.ID))
	zones := slices.Insert(s.zoneOptions("spawn-point"), 0, offer(maps.ID(""), "No zone", ""))
	pick(s, "Keeps", "Once this model is removed, nothing more spawns in the zone.", within(at, func(p *maps.Post) *maps.ID { return &p.Zone }), zones)
	starts := slices.Insert(s.zoneOptions("start"), 0, offer(maps.ID(""), "Never", ""))
	pick(s, "Left out", "The post is left out, and the zone that it keeps is shut, if the enemy has set up in this zone.", within(at, func(p *maps.Post) *maps.ID { return &p.Unless }), starts)
	s.spot("Stands at", within(at, func(p *maps.Post) *physics.Point { return &p.At }))
}

func where(p physics.Point) string { return p.X.String() + ", " + p.Y.String() }
