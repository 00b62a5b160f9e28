package gamecore

// Article is one entry of a ruleset's reference. Every [RuleID] that the
// ruleset puts in a term, an option or an event has one.
type Article struct {
	ID RuleID `toml:"id"`
	// Chapter groups articles, which are listed in reading order.
	Chapter    string   `toml:"chapter"`
	Title      string   `toml:"title"`
	Paragraphs []string `toml:"text"`
	// Table, if any, starts with its headings.
	Table [][]string `toml:"table"`
	// Recalled lists rules of a host game that the source leans on but does not
	// give, and that could not be checked against a printed copy.
	Recalled []string `toml:"recalled"`
	// House lists rulings that are this game's and not the book's.
	House []string `toml:"house"`
	// Departures lists where this game overrides the book on purpose, each with its reason.
	Departures []string `toml:"departures"`
	See        []RuleID `toml:"see"`
}

// Reference joins the references of all the rulesets. After the first, each one's
// chapters and ids are marked with its name.
func (rs Rulesets) Reference() []Article {
	articles := rs[0].Reference()
	for _, rules := range rs[1:] {
		own := func(id RuleID) RuleID { return RuleID(rules.ID()) + "/" + id }
		for _, a := range rules.Reference() {
			see := make([]RuleID, len(a.See))
			for i, id := range a.See {
				see[i] = own(id)
			}
			a.ID = own(a.ID)
			a.Chapter = rules.Vocabulary().Name + ": " + a.Chapter
			a.See = see
			articles = append(articles, a)
		}
	}
	return articles
}
