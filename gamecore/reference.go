package gamecore

// Article is one entry of a ruleset's reference. Every [RuleID] that the
// ruleset puts in a term, an option or an event has one.
type Article struct {
	ID RuleID
	// Chapter groups articles, which are listed in reading order.
	Chapter, Title string
	Paragraphs     []string
	// Table, if any, starts with its headings.
	Table [][]string
	// House lists rulings that are this game's and not the book's.
	House []string
	See   []RuleID
}
