"""Why a request about a case was refused. Messages are for the professional, in Portuguese."""


class CaseError(Exception):
    pass


class NotFoundError(CaseError):
    def __init__(self, message: str = "Caso não encontrado. Procure-o no histórico.") -> None:
        super().__init__(message)


class InvalidError(CaseError):
    def __init__(self, message: str, subject: str | None = None) -> None:
        super().__init__(message)
        self.subject = subject


class IncompleteError(InvalidError):
    """The referral cannot be confirmed yet."""

    def __init__(self, obstacles: dict[str, str]) -> None:
        super().__init__(" ".join(obstacles.values()))
        self.obstacles = obstacles


class ConflictError(CaseError):
    pass


class TooLongError(CaseError):
    pass


class TooFastError(CaseError):
    pass


class NoNotesError(CaseError):
    def __init__(self) -> None:
        super().__init__(
            "Nenhuma nota técnica está carregada, então não é possível avaliar casos. "
            "Peça ao operador que execute `ingest add`."
        )
