package seasons

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showSeason shows a season's episodes over its cast.
func (sc *Scene) showSeason(f *ui.Frame, r ui.Rect, s *season.Season) {
	heading := r.CutTop(40)
	f.Text(heading.CutRight(260), progress(s), ui.Strong(14).In(paint.Amber).To(ui.End))
	f.Text(heading, s.Title, ui.Strong(32))
	r.CutTop(8)
	sc.showOrder(f, r.CutTop(math.Round(r.H*0.36)), s)
	r.CutTop(6)
	var roster season.Roster
	if !s.Over() {
		roster = s.Roster()
	}
	f.Scroll(r, &sc.castScroll, func(column *ui.Rect) {
		living := s.Who(gamecore.Alive)
		for _, a := range roster.Strangers {
			living = append(living, season.Regular{CastMember: a, Condition: gamecore.Alive})
		}
		for _, group := range []struct {
			title string
			cast  []season.Regular
		}{{"The living", living}, {"The dead", s.Who(gamecore.Walking, gamecore.AtRest)}} {
			const columns = 3
			var row ui.Rect
			for i, who := range group.cast {
				if i == 0 {
					f.Section(column, group.title)
				}
				if i%columns == 0 {
					row = column.CutTop(62)
				}
				showMember(f, row.Cell(i%columns, columns, 1, 12), s.Rules(), who, statusText(who, &roster))
			}
		}
	})
}

// showOrder shows as many posters as fit, round the next episode's.
func (sc *Scene) showOrder(f *ui.Frame, r ui.Rect, s *season.Season) {
	const caption, gap = 24, 16
	width := math.Round((r.H - caption) * 2 / 3)
	room := int((r.W + gap) / (width + gap))
	first := max(min(s.Aired()-room/2, len(s.Script.Chapters)-room), 0)
	for i := first; i < min(first+room, len(s.Script.Chapters)); i++ {
		cell := r.CutLeft(width)
		r.CutLeft(gap)
		words := "To come"
		colour := paint.Dim
		brightness := 0.45
		switch {
		case i < s.Aired() && s.Verdict(&s.Played[i]) == maps.CastWon:
			words = "Won"
			colour = paint.Cream
			brightness = 0.8
		case i < s.Aired() && s.Played[i].Result.Draw:
			words = "Drawn"
			colour = paint.Cream
			brightness = 0.8
		case i < s.Aired():
			words = "Lost"
			colour = ui.ErrorColour()
			brightness = 0.8
		case s.Over():
			words = "Never made"
		case i == s.Aired():
			words = "Tonight"
			colour = paint.Amber
			brightness = 1
		}
		f.Text(cell.CutBottom(caption), fmt.Sprintf("%d · %s", i+1, words), ui.Strong(13).In(colour).To(ui.Middle))
		showPoster(f, cell, &sc.posters[i], s.Script.Chapters[i].Episode, brightness)
	}
}

func showPoster(f *ui.Frame, r ui.Rect, p *ui.AsyncImage, e *maps.Episode, brightness float64) {
	p.Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Poster(e, w, h) })
	edge := ui.BorderColour()
	if brightness == 1 {
		edge = paint.Amber
	}
	f.Border(r.Inset(-2, -2), 2, edge)
}

// statusText says in a line or two what has become of a cast member.
func statusText(who season.Regular, next *season.Roster) string {
	switch {
	case who.Condition == gamecore.AtRest:
		return fmt.Sprintf("Died in episode %d, and was laid to rest in episode %d.", who.Died, who.Rested)
	case who.Condition == gamecore.Walking:
		return fmt.Sprintf("Died in episode %d, and walks with the horde.", who.Died)
	case who.Joined == 0:
		return "A stranger, who joins tonight."
	case slices.ContainsFunc(next.Resting, func(a gamecore.CastMember) bool { return a.ID == who.ID }):
		return "Sits this one out: it has no room."
	}
	var facts []string
	if who.Kills > 0 {
		facts = append(facts, fmt.Sprintf("Has put down %d.", who.Kills))
	}
	for _, find := range who.Finds {
		facts = append(facts, "Kept the "+strings.ReplaceAll(string(find.Weapon), "-", " ")+".")
	}
	return strings.Join(facts, " ")
}

func showMember(f *ui.Frame, r ui.Rect, rules gamecore.Campaign, who season.Regular, story string) {
	const size = 40
	portrait, _ := rules.Portray(who.CastMember) // a season with a faulty one does not open
	f.Tip(r, strings.TrimSpace(story+" "+who.Epitaph))
	name := ui.Strong(15)
	brightness := 1.0
	switch who.Condition {
	case gamecore.Walking:
		name.Colour = paint.Sickly
	case gamecore.AtRest:
		name.Colour = paint.Dim
		brightness = 0.5
	case gamecore.Alive:
	}
	gameui.Portrait(f, r.CutLeft(size+12).Centred(size, size), portrait.Model, who.Condition != gamecore.Alive, brightness)
	r.CutLeft(8)
	story = cmp.Or(story, portrait.Sheet.Role)
	r = r.Centred(r.W, 20+min(f.Height(story, r.W, ui.Quiet(12)), 32))
	f.Text(r.CutTop(20), who.Name, name)
	f.Paragraph(&r, story, ui.Quiet(12))
}
