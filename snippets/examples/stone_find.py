"""A stone is dark, heavy and magnetic. Is it a meteorite?"""

prior = 0.05  # the share of all stones that are meteorites
fit_if_meteorite = 0.9  # the share of meteorites that fit
fit_if_ordinary = 0.1  # the share of ordinary stones that fit

stones = 200  # imagine a population
meteorites = stones * prior
ordinary = stones - meteorites
meteorites_kept = meteorites * fit_if_meteorite  # keep those that fit
ordinary_kept = ordinary * fit_if_ordinary
kept = meteorites_kept + ordinary_kept
posterior = meteorites_kept / kept  # take the share

# The same sum as areas, in a square whose own area is 1.
not_meteorite = 1 - prior
meteorite_area = prior * fit_if_meteorite
ordinary_area = not_meteorite * fit_if_ordinary
shaded_area = meteorite_area + ordinary_area

better_fit = fit_if_meteorite / fit_if_ordinary
outnumbered = ordinary / meteorites
growth = posterior / prior
even_prior = fit_if_ordinary / (fit_if_meteorite + fit_if_ordinary)

if __name__ == "__main__":
    for name, share in [
        ("prior", prior),
        ("fit_if_meteorite", fit_if_meteorite),
        ("fit_if_ordinary", fit_if_ordinary),
    ]:
        if not 0 <= share <= 1:
            raise ValueError(f"{name} must be from 0 to 1 (5% is 0.05)")
    if stones < 0:
        raise ValueError("stones must be above 0")
    print(f"{meteorites_kept:g} of {kept:g} stones that fit are meteorites")
    print(f"P(meteorite | fits) = {posterior:.1%}")
