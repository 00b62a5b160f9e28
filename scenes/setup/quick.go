package setup

import (
	"fmt"
	"slices"

	"deadair/gamecore/quick"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Quick returns the set-up screen, at a new table. The first in a launch is that of the default seed, if there is one.
func Quick(a *app.App, c *Catalogue, defaults Defaults) *Scene {
	if defaults.Seed != nil && !slices.ContainsFunc(c.loose.listings, isQuick) {
		c.supply.order(a, quick.Seed(*defaults.Seed))
	}
	sc := New(a, c, defaults)
	sc.awaitsTable = true
	return sc
}

func isQuick(item *listing) bool { return item.quick != nil }

// collectTable puts the table that is awaited first in the list, in place of the last, as soon as it is ready.
func (sc *Scene) collectTable() {
	if !sc.awaitsTable {
		return
	}
	c := sc.catalogue
	table, err := c.supply.take(sc.app)
	sc.awaitsTable = table == nil && err == nil
	if err != nil {
		sc.app.NotifyError("No table could be made", err)
	}
	if table != nil {
		c.loose.listings = slices.DeleteFunc(c.loose.listings, isQuick)
		c.addLoose(&listing{episode: table.Episode, quick: table})
		sc.choose(c.latest)
	}
}

// showAnotherTable offers the next table, or that of a seed which has been typed.
func (sc *Scene) showAnotherTable(f *ui.Frame, r *ui.Rect) {
	if sc.quick == nil {
		return
	}
	b := ui.Button{Label: "Another table", Help: "Another place, and another task. To get a friend's table, type its number as the seed first."}
	typed := sc.typed && quick.Seed(sc.seed) != sc.quick.Seed
	if typed {
		b = ui.Button{Label: "The seed's table", Help: fmt.Sprintf("Make table %d.", sc.seed)}
	}
	if f.Button(r.CutRight(130).Inset(0, 5), b) {
		if typed {
			sc.catalogue.supply.order(sc.app, quick.Seed(sc.seed))
		}
		sc.awaitsTable = true
		sc.typed = false
	}
	r.CutRight(8)
}

// showBalance says what the check of a quick table found, and cuts that off the bottom of r.
func (sc *Scene) showBalance(f *ui.Frame, r *ui.Rect) {
	t := sc.quick
	if t == nil {
		return
	}
	verdict, colour := "A fair fight", paint.Sickly
	if !t.Fair() {
		verdict, colour = "Uneven", paint.Amber
	}
	line := r.CutBottom(20)
	f.Tip(line, "The horde was fitted to this table. The computer then played both sides on Normal, with the ready casts and fresh dice.")
	f.Text(line, fmt.Sprintf("%s: the living won %d of %d trial games.", verdict, t.Wins, t.Games), ui.Strong(13).In(colour))
}

// showWait covers the screen while a table is being made.
func (sc *Scene) showWait(f *ui.Frame) {
	r := f.Dialog("Setting the table", 480, 220)
	f.Menu("wait", func() {
		if f.Button(r.CutBottom(42), ui.Button{Label: "Cancel", Command: ui.Cancel}) {
			sc.awaitsTable = false
		}
	})
	f.Paragraph(&r, "The computer is playing it a few dozen times, to find a horde that makes a fair fight. This takes a few seconds.", ui.Plain(15))
}
