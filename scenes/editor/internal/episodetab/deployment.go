package episodetab

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

func (b *builder) deployment(i int, at form.Lens[maps.Deployment]) {
	b.Heading("Deployment")
	d := at(b.Episode)
	if gamecore.HiresHorde(b.Rules) {
		b.setUpOrder(i)
	}
	b.startsIn(i, at)
	b.Checkbox(ui.Button{
		Label: "Shared evenly among the zones", Help: "Each zone gets as nearly the same number of models as can be.",
		Refusal: form.RefuseIf(len(d.Zones) < 2 && !d.Evenly, "That takes two zones or more."),
	}, form.Compose(at, func(d *maps.Deployment) *bool { return &d.Evenly }))
	b.Checkbox(ui.Button{
		Label: "The side picks one zone", Help: "All its models start in the one that it picks.",
		Refusal: cmp.Or(form.RefuseIf(len(d.Zones) < 2 && !d.Choose, "That takes two zones or more."), form.RefuseIf((d.Evenly || d.NearPosts > 0) && !d.Choose, "Its models are shared out instead.")),
	}, form.Compose(at, func(d *maps.Deployment) *bool { return &d.Choose }))
	if len(b.Episode.Sides[i].Posts) > 0 {
		b.Length(ui.Number{Name: "Near its posts", Help: "Each post starts anywhere in its zone, and the other models are shared among them, within this distance.", Blank: "No"},
			form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.NearPosts }))
	}
	b.Length(ui.Number{Name: "Least gap", Help: "Its models must start at least this far apart.", Blank: "Any", Refuse: func(v float64) string {
		return form.RefuseIf(d.Together > 0 && physics.Inches(v) > d.Together, fmt.Sprintf("That is more than the greatest gap, %s.", d.Together))
	}}, form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.Apart }))
	b.Length(ui.Number{Name: "Greatest gap", Help: "Its models must start within this distance of one another.", Blank: "Any", Refuse: func(v float64) string {
		return form.RefuseIf(v > 0 && physics.Inches(v) < d.Apart, fmt.Sprintf("That is less than the least gap, %s.", d.Apart))
	}}, form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.Together }))
}

// setUpOrder offers a side its place among those that set up.
func (b *builder) setUpOrder(i int) {
	var turns []form.Option[int]
	for n := range b.Episode.Sides {
		turns = append(turns, form.NewOption(n, ordinal(n), ""))
	}
	form.Choose(b.Form, "Sets up", "A side that sets up later sees where the others stand.", i, turns, func(e *maps.Episode, to int) {
		side := e.Sides[i]
		e.Sides = slices.Insert(slices.Delete(e.Sides, i, i+1), to, side)
		b.side = to
		b.Fold()
		b.Deselect()
	})
}

func (b *builder) startsIn(i int, at form.Lens[maps.Deployment]) {
	none := "Anywhere"
	switch d := at(b.Episode); {
	case d.Evenly && len(d.Zones) > 0:
		none = "" // models cannot be shared among no zones
	case b.vocabulary.StartingGround:
		none = "Where the rules say"
	}
	form.List[maps.ID]{
		Label: "Starts in", Help: "The zones that its models may be set up in.", None: none,
		At: form.Compose(at, func(d *maps.Deployment) *[]maps.ID { return &d.Zones }), Options: b.zoneOptions(maps.ID(b.Episode.Sides[i].ID) + "-start"),
	}.Show(b.Form)
}

// ordinal names a place in an order, from 0.
func ordinal(n int) string {
	words := [...]string{"First", "Second", "Third", "Fourth", "Fifth", "Sixth", ""}
	return cmp.Or(words[min(n, len(words)-1)], fmt.Sprintf("%dth", n+1))
}
