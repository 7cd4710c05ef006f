class ArtError(Exception):
    """What is wrong with a file of art. Whoever opened the file adds its name."""

    def __init__(self, problem: str, remedy: str, line: int = 0) -> None:
        super().__init__(problem)
        self.problem, self.remedy, self.line = problem, remedy, line
