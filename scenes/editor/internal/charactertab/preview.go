package charactertab

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showPreview shows the open profile or weapon as players will see it, in a corner of the table.
// It gives way while the pointer is on the table.
func (t *Tab) showPreview(f *ui.Frame, env form.Env) {
	owned := draft.Owned(t.cached)
	i := slices.IndexFunc(owned, func(own draft.Own) bool { return own.Key() == t.panes[t.section].Open() })
	if i < 0 || t.env.Table().Contains(f.Pointer) || t.cached.IsMap() || designOf(t.book, owned[i]) == nil {
		return
	}
	d := designOf(t.book, owned[i])
	p := gamecore.Portrait{Model: gamecore.Model{Figure: "survivor", Holding: d.Looks, Base: physics.StandardBase(physics.Point{})}}
	text := d.Text
	if owned[i].Profile != nil {
		p = env.Rules.Casting().Portray(sideOf(env.Rules, d), maps.Member{Profile: maps.ProfileID(d.ID)})
		text = listed(slices.Concat(p.Sheet.Attacks, p.Sheet.Effects))
	}
	cost := ""
	if d.Priced {
		cost = money(env.Rules, d, d.Cost)
	}
	t.showPortrait(f, d, p, cost, text)
}

func listed(notes []gamecore.Note) string {
	var names []string
	for _, n := range notes {
		names = append(names, n.Text)
	}
	return strings.Join(names, " · ")
}

func (t *Tab) showPortrait(f *ui.Frame, d *design.Design, p gamecore.Portrait, cost, text string) {
	const width, margin, head, stats, lines = 310, 10, 104, 44, 84
	r := t.env.Table().Inset(margin, margin)
	r = r.CutRight(width)
	r.H = head + lines + 2*margin
	if p.Sheet.Stats != nil {
		r.H += stats
	}
	f.Card(r)
	r = r.Inset(margin, margin)
	top := r.CutTop(head)
	gameui.Portrait(f, top.CutLeft(head+20).Centred(72, 72), p.Model, d.Kind == design.Undead, 1)
	top.CutTop(20)
	f.Text(top.CutTop(26), d.Name, ui.Strong(18))
	f.Text(top.CutTop(22), cost, ui.Strong(14).In(paint.Amber))
	if p.Sheet.Stats != nil {
		gameui.StatLine(f, r.CutTop(stats), p.Sheet.Stats)
	}
	r.CutTop(form.Gap)
	f.Paragraph(&r, text, ui.Quiet(12))
}
