package episodetab

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
)

func (b *builder) switches() {
	b.Heading("Switches")
	for i, s := range b.Episode.Switches {
		r := draft.Ref{List: draft.Switches, Index: i}
		b.tokenCard(form.KeyOf("switch", i), r, b.whereabouts(r)+b.needing(s.Needs))
	}
	if b.AddButton("Add a switch", "A lever, a radio or a generator, which one of the living can work. The Story tab says what it does.", "") {
		b.write("adding a switch", func(w objectives.Writer) { w.AddSwitch(b.ViewCentre) })
		b.OpenCard(form.KeyOf("switch", len(b.Episode.Switches)), &draft.Ref{List: draft.Switches, Index: len(b.Episode.Switches)})
	}
}

// lever is the form of a switch.
func (b *builder) lever(r draft.Ref) {
	at := form.Lens[maps.Switch](func(e *maps.Episode) *maps.Switch { return &e.Switches[r.Index] })
	b.nameField(maps.ASwitch, func(e *maps.Episode) *maps.ID { return &at(e).ID }, func(e *maps.Episode) *string { return &at(e).Name })
	form.Pick(b.Form, "Looks like", "", form.Compose(at, func(s *maps.Switch) *maps.Style { return &s.Style }), form.FromIDs(maps.SwitchStyles()))
	b.tokenLevel(r)
	b.PointFields("Stands at", form.Compose(at, func(s *maps.Switch) *physics.Point { return &s.At }))
	b.needs("It cannot be worked until all of these have been brought to it.", form.Compose(at, func(s *maps.Switch) *[]maps.ID { return &s.Needs }))
	if !b.review.inStory(maps.ASwitch, r.ID(b.Episode)) {
		b.Note("It does nothing yet. In the Story tab, add a trigger for when it is used.")
	}
}
