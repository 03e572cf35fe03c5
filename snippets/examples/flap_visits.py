"""Is the animal at the flap a cat? Count the visitors of its weight."""

from snippets.methods.update import update_table

weights = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]  # to the nearest kg
cats = [6, 12, 27, 30, 27, 12, 6, 0, 0, 0, 0, 0]  # visits at each weight
dogs = [0, 0, 0, 1, 3, 9, 16, 22, 16, 9, 3, 1]
visitor = 5  # kg

totals = [sum(cats), sum(dogs)]
column = weights.index(visitor)
alike = [cats[column], dogs[column]]
likelihood = [alike[0] / totals[0], alike[1] / totals[1]]
table = update_table(totals, likelihood)  # the totals act as the prior

visits, all_alike = sum(totals), sum(alike)
cat_prior = totals[0] / visits
heaviest_cat = max(kg for kg, n in zip(weights, cats, strict=True) if n)

if __name__ == "__main__":
    if not len(weights) == len(cats) == len(dogs):
        raise ValueError("cats and dogs need one count for each weight")
    if min(cats + dogs) < 0:
        raise ValueError("cats and dogs cannot hold a count below 0")
    print(f"P(cat | {visitor} kg) = {table.posterior[0]:.2f}")
    print(f"P(dog | {visitor} kg) = {table.posterior[1]:.2f}")
