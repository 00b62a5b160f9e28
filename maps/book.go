package maps

import (
	"slices"

	"deadair/maps/internal/form"
)

// Book is what an episode adds to its ruleset's profiles and weapons.
type Book struct {
	Profiles []Profile
}

// Profile is a kind of model of the episode's own.
type Profile struct {
	ID ProfileID
	// Like is the profile that it starts from.
	Like ProfileID
	Name string
}

func (b *Book) fields() []form.Field {
	return []form.Field{
		form.Tables("profile", &b.Profiles, (*Profile).fields, MaxEntries, "Kinds of model of the episode's own.").Since(2),
	}
}

func (p *Profile) fields() []form.Field {
	return []form.Field{
		form.Need("id", &p.ID, form.Word[ProfileID](), "What the rest of the file calls it."),
		form.Need("like", &p.Like, form.Word[ProfileID](), "The profile that it starts from."),
		form.Maybe("name", &p.Name, form.Text(maxName), "The name that players see."),
	}
}

func (b *Book) detach() { b.Profiles = slices.Clone(b.Profiles) }

func (c *checker) checkBook() {
	index(c, "profile", c.Book.Profiles, func(p Profile) ID { return ID(p.ID) })
}
