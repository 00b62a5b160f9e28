package setup

import (
	"fmt"
	"path/filepath"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// showRow describes an episode's row in the list, and reports whether it was clicked.
func (c *Catalogue) showRow(f *ui.Frame, r ui.Rect, item *listing, chosen bool) bool {
	clicked := f.Tile(r, ui.Button{Label: item.title(), On: chosen})
	title := ui.Strong(15)
	brightness := 0.8
	if chosen {
		title.Colour = paint.Amber
	}
	if chosen || f.Over(r) {
		brightness = 1
	}
	r = r.Inset(3, 3)
	c.gallery.showThumbnail(f, r.CutLeft(r.H), item, brightness)
	r = r.Centred(r.W-16, 38)
	// A long title takes both lines, unless there is more to say.
	if f.Width(item.title(), title)*0.8 > r.W && item.err == nil && len(item.results) == 0 {
		title.Size = 13
		r = r.Centred(r.W, min(f.Height(item.title(), r.W, title), r.H))
		f.Paragraph(&r, item.title(), title)
		return clicked
	}
	f.Text(r.CutTop(21), item.title(), title)
	if item.err == nil {
		c.showPips(f, &r, item)
	}
	detail, style := c.detail(item)
	f.Text(r, detail, style)
	return clicked
}

// detail is a row's second line: the best result, or else what the episode is.
func (c *Catalogue) detail(item *listing) (string, ui.Style) {
	style := ui.Quiet(12)
	best := item.results.Best()
	switch {
	case item.unread:
		return "", style
	case item.err != nil && item.episode.IsMap() && item.episode.Table.Width > 0:
		return "A map · " + filepath.Base(item.file.Path), style
	case item.err != nil:
		return "Cannot be played", style.In(ui.ErrorColour())
	case best != nil:
		if best.Outcome == maps.Victory {
			style.Colour = paint.Sickly
		}
		text := app.OutcomeName(best.Outcome) + " as " + c.sideName(item, best.Side)
		if best.Against != "" {
			text += " · " + app.OpponentName(best.Against)
		}
		return text, style
	case item.file.Path != "":
		return filepath.Base(item.file.Path), style
	}
	return c.gameName(item) + " · " + timeOfDay(item.episode), style
}

// showPips draws a dot for each optional objective of the side with the best result, or else of
// the first side. Those that have been won are filled. It cuts their width off the right of r.
func (c *Catalogue) showPips(f *ui.Frame, r *ui.Rect, item *listing) {
	const most, pitch = 4, 9
	sides := c.sidesOf(item)
	if len(sides) == 0 {
		return
	}
	side := sides[0].ID
	if best := item.results.Best(); best != nil {
		side = best.Side
	}
	objectives := optionalOf(item.episode, side)
	if len(objectives) == 0 {
		return
	}
	won := len(slices.DeleteFunc(slices.Clone(objectives), func(o maps.Objective) bool { return !item.results.HasWon(o.ID) }))
	room := r.CutRight(min(pitch*float64(len(objectives)), pitch*most) + 2)
	f.Tip(room, fmt.Sprintf("Optional objectives: %d of %d won.", won, len(objectives)))
	if len(objectives) > most {
		f.Text(room, fmt.Sprintf("%d/%d", won, len(objectives)), ui.Quiet(11).To(ui.End))
		return
	}
	room.CutLeft(2)
	for _, o := range objectives {
		if at := room.CutLeft(pitch).Centre(); item.results.HasWon(o.ID) {
			f.Dot(at, 3.5, paint.Sickly)
		} else {
			f.Ring(at, 2.8, 1.2, paint.Dim)
		}
	}
}

func optionalOf(e *maps.Episode, side maps.SideID) []maps.Objective {
	return slices.DeleteFunc(record.Optional(e), func(o maps.Objective) bool { return o.Side != side })
}

func (c *Catalogue) gameName(item *listing) string { return c.gameNames[item.episode.Rules] }

func (c *Catalogue) sidesOf(item *listing) []gamecore.SideInfo {
	for _, rules := range c.rulesets {
		if rules.ID() == item.episode.Rules {
			return rules.Sides()
		}
	}
	return nil
}

func (c *Catalogue) sideName(item *listing, id maps.SideID) string {
	for _, side := range c.sidesOf(item) {
		if side.ID == id {
			return side.Name
		}
	}
	return maps.ID(id).InWords()
}
