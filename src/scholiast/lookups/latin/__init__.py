"""Latin morphology: stems and endings, spelling, pronunciation and inflection tables."""
