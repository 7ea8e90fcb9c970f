"""Reads a Greek word."""

from scholiast.lookups.analyser import Analyser
from scholiast.records.lookup import Normalization, Pronunciation, Reading
from scholiast.sources import dodson
from scholiast.text import greek


class GreekAnalyser(Analyser):
    language = "grc"

    def affinity(self, query: str) -> float:
        if greek.is_greek(query) or greek.looks_like_beta_code(query):
            return 1
        return 0.2 if greek.strip_accents(query).isascii() else 0

    def spellings(self, query: str) -> list[Normalization]:
        form = greek.citation_form(query if greek.is_greek(query) else greek.from_beta_code(query))
        return [Normalization(form=form, language="grc")]

    def read(self, query: str) -> list[Reading]:
        form = self.lemma(query)
        return [Reading(lemma=found.lemma, form=form) for found in dodson.articles(self.settings, form)[:1]]

    def encodings(self, lemma: str) -> dict[str, str]:
        return {"greek": lemma, "betaCode": greek.to_beta_code(lemma), "romanization": greek.romanize(lemma)}

    def pronounce(self, headword: str) -> Pronunciation | None:
        return None


ANALYSER = GreekAnalyser
