package episodetab

import (
	"cmp"
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

// itemKind is how the forms speak of a kind of item.
type itemKind struct{ name, help string }

func describeKind(kind maps.ItemKind) itemKind {
	return map[maps.ItemKind]itemKind{
		maps.Carried:   {"A thing to carry", "A model can pick it up, and an exit or a switch may need it."},
		maps.PlotPoint: {"A plot point", "Something to search for, and to hold at the end."},
		maps.Token:     {"A token", "Something to uncover. With none on the table, the players place their own."},
	}[kind]
}

// itemKinds lists those that the rules have.
func (b *builder) itemKinds() []maps.ItemKind {
	return slices.Compact([]maps.ItemKind{maps.Carried, b.vocabulary.ItemKind})
}

func (b *builder) items() {
	b.Heading("Items")
	for i, it := range b.Episode.Items {
		r := draft.Ref{List: draft.Items, Index: i}
		summary := "Hidden in " + words.List(b.allCalled(maps.ASearch, it.HiddenIn), "or")
		if len(it.HiddenIn) == 0 {
			summary = b.whereabouts(r)
		}
		if len(b.itemKinds()) > 1 {
			summary = describeKind(it.KindUnder(b.vocabulary.ItemKind)).name + " · " + summary
		}
		b.tokenCard(form.KeyOf("item", i), r, summary)
	}
	for _, kind := range b.itemKinds() {
		name := strings.ToLower(describeKind(kind).name)
		if b.AddButton("Add "+name, describeKind(kind).help, "") {
			b.write("adding "+name, func(w objectives.Writer) { w.AddItem(kind, b.ViewCentre) })
			b.OpenCard(form.KeyOf("item", len(b.Episode.Items)), &draft.Ref{List: draft.Items, Index: len(b.Episode.Items)})
		}
	}
}

func (b *builder) item(r draft.Ref) {
	it, at := &b.Episode.Items[r.Index], form.Lens[maps.Item](func(e *maps.Episode) *maps.Item { return &e.Items[r.Index] })
	b.nameField(maps.AnItem, func(e *maps.Episode) *maps.ID { return &at(e).ID }, func(e *maps.Episode) *string { return &at(e).Name })
	form.Pick(b.Form, "Looks like", "", form.Compose(at, func(it *maps.Item) *maps.Style { return &it.Style }), form.FromIDs(maps.ItemStyles()))
	b.itemKind(at)
	if len(it.HiddenIn) == 0 {
		b.tokenLevel(r)
		b.PointFields("Starts at", form.Compose(at, func(it *maps.Item) *physics.Point { return &it.At }))
	}
	switch it.KindUnder(b.vocabulary.ItemKind) {
	case maps.Carried:
		b.hidingPlaces(r)
	case maps.PlotPoint:
		b.Checkbox(ui.Button{Label: "Major", Help: "It is worth more, and holds a special reward."}, form.Compose(at, func(it *maps.Item) *bool { return &it.Major }))
	}
}

// itemKind offers the kinds of item, if the rules have more than one.
func (b *builder) itemKind(at form.Lens[maps.Item]) {
	it := at(b.Episode)
	needed := slices.ContainsFunc(b.Episode.Exits, func(x maps.Exit) bool { return slices.Contains(x.Needs, it.ID) }) ||
		slices.ContainsFunc(b.Episode.Switches, func(s maps.Switch) bool { return slices.Contains(s.Needs, it.ID) })
	var options []form.Option[maps.ItemKind]
	for _, kind := range b.itemKinds() {
		o := form.NewOption(kind, describeKind(kind).name, describeKind(kind).help)
		if kind != maps.Carried {
			o.Refusal = cmp.Or(form.RefuseIf(needed, "An exit or a switch needs it carried there."), form.RefuseIf(len(it.HiddenIn) > 0, "Only a thing to carry can be hidden."))
		}
		options = append(options, o)
	}
	if len(options) > 1 {
		form.Choose(b.Form, "Kind", "", it.KindUnder(b.vocabulary.ItemKind), options, func(e *maps.Episode, kind maps.ItemKind) {
			at(e).Kind = objectives.KindKey(b.vocabulary, kind)
			at(e).Major = false
		})
	}
}

// hidingPlaces lists the searches of which one holds an item.
func (b *builder) hidingPlaces(r draft.Ref) {
	const label = "Hidden in"
	id := r.ID(b.Episode)
	click := form.NewOption(maps.ID(""), "A place that I click…", "A building, a zone or other ground. It becomes a place to search, if it is not one.")
	click.Then = func() {
		b.PickThing("Click a building, a zone or other ground that may hold it.", objectives.Searchable, func(place draft.Ref) {
			b.Edit(form.ChangeLabel(label), func(e *maps.Episode) { objectives.NewWriter(e, b.Rules).Hide(id, place) })
		})
	}
	form.List[maps.ID]{
		Label: label, Help: "One of these places secretly holds it, and the first search there finds it.", None: "Nowhere: it is in the open",
		At:      func(e *maps.Episode) *[]maps.ID { return &e.Items[r.Index].HiddenIn },
		Options: append(form.FromThings[maps.ID](b.Names.Things(maps.ASearch)), click),
		Changed: func(e *maps.Episode) {
			objectives.NewWriter(e, b.Rules).PlaceItem(r.Index, cmp.Or(r.Spots(b.Episode)...))
		},
	}.Show(b.Form)
}

// needs lists the items that must be brought to an exit or a switch.
func (b *builder) needs(help string, at form.Lens[[]maps.ID]) {
	options := form.FromThings[maps.ID](b.Names.Things(maps.AnItem))
	for _, it := range b.Episode.Items {
		if i := form.IndexOf(options, it.ID); i >= 0 && it.KindUnder(b.vocabulary.ItemKind) != maps.Carried {
			options[i].Refusal = "Make its kind a thing to carry first."
		}
	}
	fresh := form.NewOption(maps.ID(""), "A new thing to carry", "Puts it on the table, for you to drag into place.")
	fresh.Create = func(e *maps.Episode) maps.ID {
		return objectives.NewWriter(e, b.Rules).AddItem(maps.Carried, b.ViewCentre)
	}
	form.List[maps.ID]{Label: "Needs", Help: help, None: "Nothing", At: at, Options: append(options, fresh)}.Show(b.Form)
}

// needing ends a summary with the items that a thing needs.
func (b *builder) needing(items []maps.ID) string {
	if len(items) == 0 {
		return ""
	}
	return ", with " + words.List(b.allCalled(maps.AnItem, items), "and")
}
