package innswich

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deadair/internal/words"
	"deadair/physics"

	"deadair/gamecore"
	"deadair/maps"
)

func noteOnWeapon(w *weapon) gamecore.Note {
	detail := fmt.Sprintf(`%d", %s, hits on %d+, wounds on %d+`, w.Stats.Range, words.Count(w.Stats.Attacks, "attack"), w.Stats.Hit, w.Stats.Wound)
	if w.Stats.Rend > 0 {
		detail += fmt.Sprintf(", Rend −%d", w.Stats.Rend)
	}
	return gamecore.Note{Term: gamecore.Term{Rule: "weapons", Text: w.Name}, Detail: detail + "."}
}

func (k *kit) stats(p *profile) []gamecore.Stat {
	save := "none"
	if k.save() > 0 {
		save = strconv.Itoa(k.save()) + "+"
	}
	return []gamecore.Stat{
		{Name: "Move", Value: strconv.Itoa(k.Move) + `"`}, {Name: "Wounds", Value: strconv.Itoa(p.Stats.Wounds)},
		{Name: "Save", Value: save}, {Name: "Bravery", Value: strconv.Itoa(p.Stats.Bravery)},
	}
}

func (b *book) sheet(k *kit, id maps.ProfileID) gamecore.Sheet {
	p := b.Profile(id)
	s := gamecore.Sheet{Role: p.Name, Stats: k.stats(p)}
	for _, gun := range k.guns() {
		n := noteOnWeapon(b.Weapon(gun))
		if left := *k.shotsIn(gun); left > 0 {
			n.Text += ", " + words.Count(int(left), "shot")
		}
		s.Attacks = append(s.Attacks, n)
	}
	s.Attacks = append(s.Attacks, noteOnWeapon(b.Weapon(k.Melee)))
	carry := func(has bool, rule gamecore.RuleID, name, detail string) {
		if has {
			s.Effects = append(s.Effects, gamecore.Note{Term: gamecore.Term{Rule: rule, Text: name}, Detail: detail})
		}
	}
	carry(k.Move > p.Stats.Move, "tokens", "Good boots", `He moves 1" further.`)
	carry(k.Shield, "tokens", "Shield", "His save is better by 1.")
	carry(k.Draughts > 0, "tokens", words.Count(k.Draughts, "healing draught"), drinkOrder.Help)
	carry(k.Bomb, "powder-bomb", "Powder bomb", bombOrder.Help)
	carry(k.Charm, "tokens", "Holy charm", "Zombies have −1 to hit him.")
	carry(k.Map, "tokens", "Village map", "He has +2 to escape.")
	if p.Undead {
		s.Role = "Undead"
		s.Effects = []gamecore.Note{articles().Note("stumble"), articles().Note("zombie-charges")}
	}
	return s
}

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	u := g.Unit(id)
	s := g.book().sheet(&u.Kit, u.Profile)
	s.Status = g.StatusOf(id, u.status)
	s.Actions = g.Actions(id)
	s.Leftover = g.Stage == movementStage && u.ThisTurn.Moved && g.CanOnlyMove(id)
	if _, tally := u.tally(); !u.Risen && tally != "" {
		s.Role += tally
	}
	return s
}

func (u unit) status() string {
	var words []string
	switch t := &u.ThisTurn; {
	case !u.InPlay():
		return "Slain."
	case u.Held:
		words = append(words, "Held fast: no move and no attack this round.")
	case t.Trapped && u.g.Stage == movementStage:
		words = append(words, "Trapped.")
	case u.engaged():
		words = append(words, "In combat.")
	case u.Risen:
		return `Stumbles toward a soldier, and charges from 12".`
	case u.g.TakesOrders(u.ID) && u.g.Stage == movementStage && runOrder.May(u) == "":
		words = append(words, fmt.Sprintf("Can walk %v, or run 1D6 further and not shoot.", t.Left))
	case u.g.TakesOrders(u.ID) && (u.g.Stage == movementStage || t.Rushing) && u.mayMove() == "":
		words = append(words, fmt.Sprintf("Can move %v.", t.Left))
	}
	var shut []string
	for e := range physics.Edges {
		if u.Tried[e] {
			shut = append(shut, e.String())
		}
	}
	if len(shut) > 0 {
		words = append(words, "Roads tried: "+strings.Join(shut, ", ")+".")
	} else if !u.Risen {
		words = append(words, "No road tried yet.")
	}
	return strings.Join(words, " ")
}

// reference takes its tables of profiles and weapons from the data that the rules play by.
func (b *book) reference() []gamecore.Article {
	articles := slices.Clone(articles())
	table := func(id gamecore.RuleID, headings ...string) *[][]string {
		a := articles.Find(id)
		a.Table = [][]string{headings}
		return &a.Table
	}
	profiles := table("profiles", "Model", "Move", "Wounds", "Save", "Bravery")
	weapons := table("weapons", "Weapon", "Range", "Attacks", "To Hit", "To Wound", "Rend")
	for _, p := range b.Profiles {
		k, _ := b.build(maps.Member{Profile: p.ID})
		row := []string{p.Name}
		for _, stat := range k.stats(&p) {
			row = append(row, stat.Value)
		}
		*profiles = append(*profiles, row)
	}
	for _, w := range b.Weapons {
		*weapons = append(*weapons, []string{w.Name, fmt.Sprintf(`%d"`, w.Stats.Range), strconv.Itoa(w.Stats.Attacks), fmt.Sprintf("%d+", w.Stats.Hit), fmt.Sprintf("%d+", w.Stats.Wound), strconv.Itoa(-w.Stats.Rend)})
	}
	return articles
}
