package recap

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"deadair/internal/words"
)

// news puts what has been followed into words, the worst first.
func (r *reporter) news() (news []News) {
	say := func(topic Topic, t *tally, format string, about any) {
		if len(t.names) > 0 {
			news = append(news, News{topic, fmt.Sprintf(format, about), t.spots})
		}
	}
	r.wounded.drop(&r.fallen)
	r.stunned.drop(&r.fallen)
	say(Falls, &r.fallen, "%s fell.", r.fallen.list())
	say(Falls, &r.turned, "%s rose with the dead.", r.turned.list())
	say(Wounds, &r.wounded, "Wounded: %s.", r.wounded.list())
	say(Wounds, &r.stunned, "Stunned: %s.", r.stunned.list())
	if r.attacks > 0 && len(news) == 0 {
		news = append(news, News{Topic: Moves, Text: words.Count(r.attacks, "attack") + ", and nobody wounded."})
	}
	say(Breaches, &r.broken, "Broke through %s.", r.broken.list())
	say(Breaches, &r.opened, "Opened %s.", r.opened.list())
	say(Breaches, &r.unbarred, "Tore down %s.", words.Count(len(r.unbarred.names), "barricade"))
	say(Cards, &r.cards, "Played %s.", r.cards.list())
	say(Arrivals, &r.arrived, "%d more arrived.", len(r.arrived.names))
	say(Arrivals, &r.risen, "%d got back up.", len(r.risen.names))
	say(Kills, &r.killed, "%d of theirs fell.", len(r.killed.names))
	if len(r.movers) > 0 && r.attacks == 0 {
		news = append(news, News{Topic: Moves, Text: fmt.Sprintf("%d moved, and none attacked you.", len(r.movers))})
	}
	return news
}

// drop takes out those that another tally names.
func (t *tally) drop(other *tally) {
	var kept tally
	for i, name := range t.names {
		if !slices.Contains(other.names, name) {
			kept.add(name, t.spots[i])
		}
	}
	*t = kept
}

func lowerFirst(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}
