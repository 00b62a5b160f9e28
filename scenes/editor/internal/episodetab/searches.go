package episodetab

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// dieRow draws a face of the die, from 0, and returns its label and the space beside it.
func (b *builder) dieRow(i int) (string, ui.Rect) {
	r := b.Line()
	label := r.CutLeft(form.LabelWidth)
	gameui.Die(b.Frame, label.CutRight(form.RowHeight+form.Gap).Centred(26, 26), gamecore.Face(i+1), 0)
	if i == 0 {
		b.Frame.Text(label, "On a roll of", ui.Quiet(14))
	}
	return fmt.Sprintf("On a %d", i+1), r
}

func (b *builder) searches() {
	b.Heading("Places to search")
	for i, x := range b.Episode.Searches {
		summary := "Can be searched again and again"
		if x.Once {
			summary = "Can be searched once"
		}
		if hidden := b.hiddenIn(x.ID); hidden != "" {
			summary = "May hold " + hidden
		}
		b.card(form.Card{
			Key: form.KeyOf("search", i), Title: b.Names.Things(maps.ASearch)[i].Name, Summary: summary, Ref: b.placeOf(i),
			Form: func() { b.search(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Search { return &e.Searches }, i),
		})
	}
	if b.AddButton("Add a place to search", "Takes the building or unused zone that is selected, or else the next building, or else a new zone.", b.needsSides()) {
		b.write("adding a place to search", func(w objectives.Writer) { w.AddSearch(w.NextPlace(b.Selected, b.ViewCentre)) })
		next := len(b.Episode.Searches)
		b.OpenCard(form.KeyOf("search", next), b.placeOf(next))
	}
}

// placeOf returns where a search is made, or nil.
func (b *builder) placeOf(search int) *draft.Ref {
	e := b.Draft.Episode()
	if search >= len(e.Searches) {
		return nil
	}
	return cmp.Or(b.find(draft.Terrain, e.Searches[search].In), b.find(draft.Zones, e.Searches[search].In))
}

// hiddenIn names the items that a search may hold.
func (b *builder) hiddenIn(search maps.ID) string {
	var names []string
	for _, it := range b.Episode.Items {
		if slices.Contains(it.HiddenIn, search) {
			names = append(names, b.called(maps.AnItem, it.ID))
		}
	}
	return words.List(names, "and")
}

func (b *builder) search(i int) {
	x, at := &b.Episode.Searches[i], form.Lens[maps.Search](func(e *maps.Episode) *maps.Search { return &e.Searches[i] })
	b.nameField(maps.ASearch, func(e *maps.Episode) *maps.ID { return &at(e).ID }, func(e *maps.Episode) *string { return &at(e).Name })
	b.searchPlace(i)
	b.Checkbox(ui.Button{Label: "Only one search", Help: "Once anyone has searched it, it is empty."}, form.Compose(at, func(x *maps.Search) *bool { return &x.Once }))
	roll := ui.Button{Label: "Roll for what is found", Help: "Otherwise a search finds only what is hidden here.", On: len(x.Finds) > 0}
	if (roll.On || len(b.vocabulary.Finds) > 0) && b.Check(roll) {
		b.Edit(form.ChangeLabel(roll.Label), func(e *maps.Episode) {
			at(e).Finds = nil
			if !roll.On {
				at(e).Finds = slices.Clone(b.vocabulary.Usual.Finds)
			}
		})
		return
	}
	finds := form.FromWords(b.vocabulary.Finds)
	for n, find := range x.Finds {
		name, r := b.dieRow(n)
		form.Dropdown(b.Form, r, ui.Button{Label: name, Detail: words.Label(find)}, form.IndexOf(finds, find), finds, func(e *maps.Episode, f maps.Find) { at(e).Finds[n] = f })
	}
	if !roll.On && b.hiddenIn(x.ID) == "" && !b.review.inStory(maps.ASearch, x.ID) {
		b.Note("There is nothing to find here yet. Hide an item in it, or add a trigger for it in the Story tab.")
	}
}

// searchPlace offers the ground and the zones that a search can be made in.
func (b *builder) searchPlace(i int) {
	var options []form.Option[draft.Ref]
	for _, r := range draft.All(b.Episode) {
		if objectives.Searchable(b.Episode, r) {
			o := form.NewOption(r, b.label(r), "")
			o.Detail = formatPoint(r.Middle(b.Episode))
			if r.List == draft.Zones {
				o.Detail = "a zone"
			}
			o.Then = func() { b.Select(r) }
			options = append(options, o)
		}
	}
	now, ok := draft.PlaceOf(b.Episode, &b.Episode.Searches[i])
	if !ok {
		now.Index = -1
	}
	form.Choose(b.Form, "Inside", "The building, ground or zone that a searcher must stand in.", now, options, func(e *maps.Episode, r draft.Ref) {
		id := draft.PlaceID(e, r)
		e.Searches[i].In = id
	})
}
