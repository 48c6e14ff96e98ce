import pytest

from harness import Repo


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def repo(tmp_path, shared_cache):
    return Repo(tmp_path / "내 풀이", shared_cache)


@pytest.fixture
def folder(repo):
    """One that is no repository."""
    (repo.root / "problems").rmdir()
    return repo


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_build_folder: installs, so a bare judge will not do")
    config.addinivalue_line("markers", "needs_confinement: the portable back end cannot pass it")
