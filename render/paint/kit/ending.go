package kit

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

func (k *kit) ending(c *column) {
	c.heading(pdf.Black, "The end")
	c.paragraph("", "Play stops as soon as one of these is so.")
	endings := []string{fmt.Sprintf("Turn %d is over.", k.End.Turns)}
	for _, exit := range k.Exits {
		if exit.Together {
			endings = append(endings, fmt.Sprintf("The %s leave by %s.", k.sideName(exit.Side), k.writer.Name(sentence.AnExit, exit.ID)))
		}
	}
	endings = append(endings, k.storyEndings()...)
	for i, text := range slices.Concat(endings, k.Briefing.Endings) {
		c.paragraph(fmt.Sprint(i+1), text)
	}
}

// storyEndings names the objectives and the special rules that end the game.
func (k *kit) storyEndings() (endings []string) {
	for _, o := range k.Objectives {
		if o.Ends && !isSecret(o) {
			endings = append(endings, "The objective "+k.writer.Name(maps.AnObjective, o.ID)+" is won.")
		}
	}
	for _, a := range k.Actions() {
		if a.Kind == maps.DoEnd {
			return append(endings, "A special rule says so.")
		}
	}
	return endings
}

func (k *kit) scores(c *column) {
	c.heading(pdf.Black, "Victory points")
	if !k.words.PointsDecide(k.Episode) {
		c.table(k.Briefing.Victory)
		return
	}
	if !k.ByPoints() {
		c.paragraph("", "This episode awards none.")
		return
	}
	c.table(k.scoreTable())
	if k.words.Verdict == "" {
		c.paragraph("", "The higher score wins.")
		c.table(k.Briefing.Victory)
		return
	}
	c.paragraph("", sentences("The highest score wins.", k.ruling("episode-scores")))
	if slices.ContainsFunc(k.Scores, func(s maps.Score) bool { return s.For == maps.Won }) {
		c.paragraph("The usual way", k.words.Verdict)
	}
}

func (k *kit) scoreTable() [][]string {
	rows := [][]string{{"Side", "Score"}}
	for _, s := range k.Scores {
		rows = append(rows, []string{k.sideName(s.Side), k.score(s)})
	}
	for i, o := range k.Objectives {
		if isSecret(o) {
			rows = append(rows, []string{k.sideName(o.Side), "whatever " + strings.ToLower(secretName(k.Objectives, i)) + " gives"})
		} else if o.Points != 0 {
			rows = append(rows, []string{k.sideName(o.Side), words.Count(o.Points, "point") + " for " + k.writer.Name(maps.AnObjective, o.ID)})
		}
	}
	for _, t := range k.Triggers {
		for _, a := range t.Do {
			if a.Kind == maps.DoScore {
				rows = append(rows, []string{k.sideName(a.Side), words.Count(a.Number, "point") + " under the special rule " + k.writer.Name(maps.ATrigger, t.ID)})
			}
		}
	}
	return rows
}
