package charactertab

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// having returns the change that leaves the design with just some traits and weapons.
func (en *entry) having(traits []maps.Trait, weapons []maps.WeaponID) func(*maps.Episode) {
	return en.edit(func(own draft.Own) { equip(own, en.design.Like, traits, weapons) })
}

// item is a row that names something, and can drop it. It returns the room that is left beside the name.
func (en *entry) item(name, help, refusal string, drop func(*maps.Episode)) ui.Rect {
	const room = 56
	r := en.Column.CutTop(form.RowHeight)
	if en.RemoveButton(r.CutRight(form.RowHeight), ui.Button{Label: "Drop " + name, Refusal: refusal}) {
		en.Edit("dropping “"+name+"”", drop)
	}
	beside := r.CutRight(room)
	en.Frame.Tip(r, help)
	en.Frame.Text(r, name, ui.Plain(14))
	return beside.Inset(0, 2)
}

func (en *entry) traits() {
	d := en.design
	if len(d.Offered) == 0 {
		return
	}
	heading, add := "Traits", "Add a trait"
	if en.own.Profile != nil {
		heading, add = "Effects", "Add an effect"
	}
	en.Heading(heading)
	for i, t := range d.Traits {
		if offer := d.Offer(t.ID); offer != nil {
			r := en.item(offer.Name, offer.Help, "", en.having(except(d.Traits, d.Traits[i:i+1]), d.Weapons))
			en.rank(r, i, offer)
		}
	}
	var options []form.Option[maps.Trait]
	for _, offer := range d.Offered {
		if d.Trait(offer.ID) == nil {
			options = append(options, form.NewOption(maps.Trait{ID: offer.ID, Rank: min(offer.Ranks, 1)}, offer.Name, offer.Help))
		}
	}
	slices.SortFunc(options, func(a, b form.Option[maps.Trait]) int { return strings.Compare(a.Label, b.Label) })
	button := ui.Button{Label: add, Detail: add + "…", Refusal: form.RefuseIf(len(options) == 0 || len(d.Traits) >= design.MaxTraits, "It can have no more.")}
	form.Dropdown(en.Form, en.Line(), button, -1, options, func(e *maps.Episode, t maps.Trait) {
		en.having(append(slices.Clip(d.Traits), t), d.Weapons)(e)
	})
}

// rank is the field for that of one of the design's traits, if it has ranks.
func (en *entry) rank(r ui.Rect, i int, offer *design.TraitTerms) {
	if offer.Ranks == 0 {
		return
	}
	d := en.design
	n := ui.Number{Name: offer.Name + " rank", Help: fmt.Sprintf("Its rank, from 1 to %d.", offer.Ranks), Whole: true, Min: 1, Max: float64(offer.Ranks)}
	en.Warn(en.Frame.Number(r, float64(d.Traits[i].Rank), n, func(v float64) {
		traits := slices.Clone(d.Traits)
		traits[i].Rank = int(v)
		en.Edit(form.ChangeLabel(n.Name), en.having(traits, d.Weapons))
	}))
}

func (en *entry) weapons() {
	d := en.design
	if len(d.Slots) == 0 {
		return
	}
	en.Heading("Weapons")
	for i, id := range d.Weapons {
		w := en.book.Weapon(id)
		needed := d.Slot(w.Kind) != nil && len(en.book.OfKind(d.Weapons, w.Kind)) <= d.Slot(w.Kind).Least
		refusal := form.RefuseIf(needed, "It needs a weapon of this kind. Add another first.")
		en.item(w.Name, w.Text, refusal, en.having(d.Traits, except(d.Weapons, d.Weapons[i:i+1])))
	}
	usable := slices.DeleteFunc(slices.Clone(en.book.Weapons), func(w *design.Design) bool {
		return d.Slot(w.Kind) == nil || slices.Contains(d.Weapons, maps.WeaponID(w.ID))
	})
	button := ui.Button{
		Label: "Add a weapon", Detail: "Add a weapon…", Help: "Where the rules allow only so many of a kind, the last goes.",
		Refusal: form.RefuseIf(len(usable) == 0, "There are no more that it can use."),
	}
	form.Dropdown(en.Form, en.Line(), button, -1, en.designOptions(usable), func(e *maps.Episode, id maps.ID) {
		kind := en.book.Weapon(maps.WeaponID(id)).Kind
		weapons := slices.Concat([]maps.WeaponID{maps.WeaponID(id)}, d.Weapons)
		alike := en.book.OfKind(weapons, kind)
		en.having(d.Traits, except(weapons, alike[min(d.Slot(kind).Most, len(alike)):]))(e)
	})
}
