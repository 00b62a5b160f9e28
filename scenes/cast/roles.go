package cast

import (
	"reflect"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showTabs shows the roles for hire, or the options of the chosen member.
func (sc *Scene) showTabs(f *ui.Frame, r ui.Rect) {
	tabs := r.CutTop(36)
	tabs.CutRight(scrollBarWidth)
	r.CutTop(12)
	if f.Button(tabs.Cell(0, 2, 1, 6), ui.Button{Label: "Hire", On: sc.hiring, Size: 15}) {
		sc.hiring = true
	}
	options := ui.Button{Label: "Name and options", On: !sc.hiring, Size: 15}
	if len(sc.members()) == 0 {
		options.Refusal = "Hire someone first."
	}
	if f.Button(tabs.Cell(1, 2, 1, 6), options) {
		sc.hiring = false
	}
	if sc.hiring {
		f.Scroll(r, &sc.panes.roles, func(column *ui.Rect) { sc.showRoles(f, column) })
	} else {
		sc.showOptions(f, r)
	}
}

// showRoles lists the roles under their headings.
func (sc *Scene) showRoles(f *ui.Frame, column *ui.Rect) {
	const columns, height, gap = 2, 62, 6
	var headings []string
	for _, role := range sc.cast.Roles {
		if !slices.Contains(headings, role.Heading) {
			headings = append(headings, role.Heading)
		}
	}
	for _, title := range headings {
		heading(f, column, title)
		var row ui.Rect
		n := 0
		for i, role := range sc.cast.Roles {
			if role.Heading != title {
				continue
			}
			if n%columns == 0 {
				row = column.CutTop(height)
				column.CutTop(gap)
			}
			sc.showRole(f, row.Cell(n%columns, columns, 1, gap), i)
			n++
		}
		column.CutTop(6)
	}
}

func heading(f *ui.Frame, column *ui.Rect, title string) {
	r := column.CutTop(24)
	style := ui.Strong(15).In(paint.Amber)
	f.Text(r.CutLeft(f.Width(title, style)+10), title, style)
	f.Bar(r.Centred(r.W, 1), ui.BorderColour())
}

func (sc *Scene) showRole(f *ui.Frame, r ui.Rect, i int) {
	role := sc.cast.Roles[i]
	if f.Tile(r, ui.Button{Label: "Hire " + role.Name}) {
		sc.hire(role)
	}
	if f.Highlighted(r) && i != sc.previewedRole {
		sc.previewedRole = i
		sc.panes.sheet = ui.ScrollState{}
	}
	r = r.Inset(10, 5)
	sc.showPortrait(f, r.CutLeft(44).Centred(38, 38), role.Portrait)
	r.CutLeft(14)
	top := r.CutTop(21)
	price := ui.Strong(15).In(paint.Amber).To(ui.End)
	if b := sc.cast; b.Budget > 0 && b.Total+role.Ratings > b.Budget {
		price.Colour = ui.ErrorColour()
	}
	if sc.priced() {
		f.Text(top.CutRight(32), strconv.Itoa(int(role.Ratings)), price)
	}
	f.Text(top, role.Name, ui.Strong(15))
	r.H += 2
	f.Paragraph(&r, role.Blurb, ui.Quiet(12))
}

// hire adds a model. One with options is selected to choose them; any other is added to an
// identical member's count.
func (sc *Scene) hire(role gamecore.Role) {
	m := maps.Member{Profile: role.Profile, Count: 1}
	plain := len(sc.lineup.Rules.Casting().Choices(m)) == 0
	like := slices.IndexFunc(sc.members(), func(other maps.Member) bool {
		other.Count = 1
		return reflect.DeepEqual(other, m)
	})
	if plain && like >= 0 {
		sc.recount(like, 1)
		return
	}
	n := len(sc.members())
	sc.splice(n, n, "", m)
	sc.choose(n)
	sc.hiring = plain
	sc.panes.members.ToEnd()
}
