Slow (mastery): {name: Ralentissement}
