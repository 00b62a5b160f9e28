package kit

import (
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/kit/internal/chart"
	"deadair/render/paint/kit/internal/pdf"
)

// errands describes the items, the switches and the exits.
func (k *kit) errands(c *column) {
	if len(k.Items)+len(k.Switches)+len(k.Exits) == 0 {
		return
	}
	c.heading(pdf.Black, "On the table")
	for _, it := range k.Items {
		c.paragraph(named(it.Name, it.ID), k.item(it))
	}
	if slices.ContainsFunc(k.Items, k.isNative) {
		c.paragraph("", k.Briefing.Items)
	}
	if slices.ContainsFunc(k.Items, func(it maps.Item) bool { return !k.isNative(it) }) {
		c.paragraph("", "One of the living picks up an item to carry from base contact. It stays where its carrier falls.")
	}
	for _, lever := range k.Switches {
		c.paragraph(named(lever.Name, lever.ID), sentences("A switch, "+spot(lever.At, lever.Level)+".", k.needs("It can be worked", lever.Needs)))
	}
	if len(k.Switches) > 0 {
		c.paragraph("", sentences("One of the living works a switch, once, from base contact.", k.ruling("episode-switches")))
	}
	for _, exit := range k.Exits {
		c.paragraph(named(exit.Name, exit.ID), k.exit(exit))
	}
}

// isNative reports whether an item is of the rules' own kind.
func (k *kit) isNative(it maps.Item) bool { return it.KindUnder(k.words.ItemKind) == k.words.ItemKind }

// item says where one starts. A hidden one is dealt face down, so that nobody knows where it is.
func (k *kit) item(it maps.Item) string {
	var places []string
	for _, id := range hidingPlaces(it) {
		places = append(places, k.writer.Name(maps.ASearch, id))
	}
	var kind string
	if !k.isNative(it) {
		kind = "An item to carry."
	} else if it.Major && k.words.ItemKind == maps.PlotPoint {
		kind = "A major plot point."
	}
	switch len(places) {
	case 0:
		return sentences(kind, "It starts "+spot(it.At, it.Level)+".")
	case 1:
		return sentences(kind, fmt.Sprintf("The first model to search %s finds it, and carries it.", places[0]))
	}
	return sentences(kind, fmt.Sprintf("It is hidden. Shuffle its token face down with its %s, and put one, unseen, in each of %s. "+
		"The first model to search a place turns that token over, and carries the item if it is there.",
		words.Count(len(places)-1, "blank"), words.List(places, "and")))
}

// hidingPlaces lists the searches that an item may be in, each once.
func hidingPlaces(it maps.Item) (places []maps.ID) {
	for _, id := range it.HiddenIn {
		if !slices.Contains(places, id) {
			places = append(places, id)
		}
	}
	return places
}

// spot is as in "at (3, 4), on the roof".
func spot(at physics.Point, level physics.Storeys) string {
	return "at " + chart.Point(at) + onRoof(level)
}

func onRoof(level physics.Storeys) string {
	if level == 0 {
		return ""
	}
	return ", on the roof"
}

// needs ends a sentence with the items that must first be brought. It is empty if there are none.
func (k *kit) needs(start string, items []maps.ID) string {
	if len(items) == 0 {
		return ""
	}
	names := make([]string, len(items))
	for i, id := range items {
		names[i] = k.writer.Name(maps.AnItem, id)
	}
	return start + " once somebody has brought " + words.List(names, "and") + " to it."
}

// while is as in " while it is turn 4 or later", or empty if there are no conditions.
func (k *kit) while(when []maps.Condition) string {
	if len(when) == 0 {
		return ""
	}
	return " while " + k.plainly(k.writer.Conditions(when))
}

// searches gives one table for all the places that share it.
func (k *kit) searches(c *column) {
	if len(k.Searches) == 0 {
		return
	}
	c.heading(pdf.Black, "Searching")
	if slices.ContainsFunc(k.Searches, func(s maps.Search) bool { return len(s.Finds) > 0 }) {
		c.paragraph("", k.Briefing.Searches)
	} else {
		c.paragraph("", sentences("One of the living can search the place that it stands in.", k.ruling("episode-switches")))
	}
	for left := slices.Clone(k.Searches); len(left) > 0; {
		first := left[0]
		var places []string
		left = slices.DeleteFunc(left, func(s maps.Search) bool {
			same := searchedOnce(s) == searchedOnce(first) && slices.Equal(s.Finds, first.Finds)
			if same {
				places = append(places, k.writer.Name(maps.ASearch, s.ID))
			}
			return same
		})
		k.searchTable(c, places, first)
	}
}

func searchedOnce(s maps.Search) bool { return s.Once || len(s.Finds) == 0 }

func (k *kit) searchTable(c *column, places []string, s maps.Search) {
	limit := "It can be searched again and again."
	if searchedOnce(s) {
		limit = "It can be searched only once."
	}
	if len(places) > 1 {
		limit = "Each" + strings.TrimPrefix(limit, "It")
	}
	if len(s.Finds) == 0 {
		c.paragraph("In "+words.List(places, "or"), limit+" There is no roll: it holds only what is hidden there.")
		return
	}
	c.paragraph("In "+words.List(places, "or"), limit)
	var results []string
	for _, find := range s.Finds {
		w := word(k.words.Finds, find)
		results = append(results, sentences(w.Name+".", w.Help))
	}
	c.table(dieTable("Result", results))
}
