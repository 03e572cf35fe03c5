"""Answers to the exercises on why Bayes' rule is true."""

from fractions import Fraction

from snippets.methods.evidence import probability_after

# 1. Kings and picture cards
cards, pictures, kings = 52, 12, 4
king_if_picture = Fraction(kings, pictures)
picture_if_king = Fraction(kings, kings)
king_of_all = Fraction(kings, cards)

# 2. The other route
chess, go_if_chess, go = 0.2, 0.3, 0.08
both_games = chess * go_if_chess
chess_if_go = both_games / go

# 3. How far apart?
times_as_many, long_if_poem = 8, 0.1
poem_if_long = long_if_poem / times_as_many
upside_down = long_if_poem * times_as_many

# 4. Find the error
rain, cloud_if_rain, cloud_if_dry = 0.2, 0.9, 0.3
dry, wrong_rate = 1 - rain, 1 - cloud_if_rain
cloud = cloud_if_rain * rain + cloud_if_dry * dry
wrong_answer = probability_after(rain, cloud_if_rain, wrong_rate)
rain_if_cloud = probability_after(rain, cloud_if_rain, cloud_if_dry)
rain_and_cloud = cloud_if_rain * rain

# 5. Three cards: red on both sides, mixed, white on both sides
each_card = Fraction(1, 3)
red_if_card = [Fraction(red_sides, 2) for red_sides in (2, 1, 0)]
red = sum(chance * each_card for chance in red_if_card)
red_beneath = red_if_card[0] * each_card / red
by_cards_left = Fraction(1, sum(chance > 0 for chance in red_if_card))

# 6. Heads I win, tails I win
clear = 1 - cloud
rain_if_clear = (rain - rain_if_cloud * cloud) / clear
dry_if_cloud = 1 - rain_if_cloud
clear_if_rain = 1 - cloud_if_rain
rain_and_clear = clear_if_rain * rain

print(f"1. {king_if_picture}")
print(f"2. {chess_if_go:.0%}")
print(f"3. {poem_if_long:.2%}")
print(f"4. {rain_if_cloud:.0%}")
print(f"5. {red_beneath}")
print(f"6. {rain_if_clear:.0%}")
