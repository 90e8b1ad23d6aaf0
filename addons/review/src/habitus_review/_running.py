"""The driver, behind the checks on its arguments."""

from . import _driver
from ._arguments import checked

run_pipeline = checked(_driver.run_pipeline)
